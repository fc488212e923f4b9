import { expect, test } from "vitest";
import { shortenNames } from "./names.ts";

test("a name that fits is left alone", () => {
  expect(shortenNames(["cart-0"], 10).get("cart-0")).toBe("cart-0");
});

test("a pod loses its hash before its name", () => {
  const name = "invoice-renderer-579dc88f4c-qr4v4";
  expect(shortenNames([name], 22).get(name)).toBe("invoice-renderer…qr4v4");
});

test.each([
  ["at the end", ["prod-east-general-pool-7f3a-k2xq", "prod-east-general-pool-7f3a-m9zt"], ["k2xq", "m9zt"]],
  [
    "at the start",
    ["pvc-1a2b3c4d-0000-4000-8000-aabbccddeeff", "pvc-9f8e7d6c-0000-4000-8000-aabbccddeeff"],
    ["1a2b", "9f8e"],
  ],
  [
    "in the middle",
    ["ip-10-120-33-17.eu-west-1.compute.internal", "ip-10-120-33-204.eu-west-1.compute.internal"],
    ["17", "204"],
  ],
])("names that differ %s keep that part", (_, names, parts) => {
  const short = shortenNames(names, 18);
  for (const [index, name] of names.entries()) {
    expect(short.get(name)).toContain(parts[index]);
    expect(short.get(name)!.length).toBeLessThanOrEqual(18);
  }
});

test("a name that ends in a UID is cut after its first group, if that tells it apart", () => {
  const names = ["pvc-5d1c90aa-1111-4222-8333-444455556666", "pvc-77e0b3f2-1111-4222-8333-444455556666"];
  expect([...shortenNames(names, 30).values()]).toEqual(["pvc-5d1c90aa…", "pvc-77e0b3f2…"]);
});

test.each([16, 22, 30])("a node keeps its role and its number in %i characters", (length) => {
  const ends = ["master-0", "master-2", "worker-5xk2p", "worker-9mzq7"];
  const short = shortenNames(
    ends.map((end) => `prod-eu-a81kd03-77c1e-hx4bn-${end}`),
    length,
  );
  expect([...short.values()].map((name) => name.split("…")[1])).toEqual(ends);
});
