import { expect, test } from "vitest";
import { LevelCode } from "../../model/entry.ts";
import { clusterErrors } from "./index.ts";

const shape = (level, text) => ({ level: LevelCode[level], site: "", syntax: "klog", text });

function causeOf(level, text) {
  const { clusters, clusterOfShape } = clusterErrors([shape(level, text)]);
  return clusters[clusterOfShape[0]]?.cause;
}

test.each([
  ["info", '"Synced" pod="shop/cart" err=<nil>'],
  ["info", "Probe finished with error: <nil>"],
  ["info", "Check done, <*> errors"],
  ["info", "Checks: <*> passed, <*> failed"],
  ["info", 'FLAG: --fail-swap-on="true"'],
  ["info", '"Volume mounted" pod="shop/error-pages" path="/srv/failed"'],
  ["info", "Serving with failure threshold <*> and no error"],
  ["warning", '"Pod status" pod="shop/cart" phase="Pending" status="ContainerCreating"'],
  ["warning", "Flag --network-plugin has been deprecated"],
])("no failure: %s %s", (level, text) => {
  expect(causeOf(level, text)).toBeUndefined();
});

test.each([
  ["info", "Failed to remove dir; err: remove /srv/a: Device or resource busy", "device or resource busy"],
  ["info", '"Skipping" err="sync shop: secret "token" not found" pod="shop/cart"', 'secret "<*>" not found'],
  ["error", "Clean-up failed: [drop a: lease is held, drop b: lease is held]", "lease is held"],
  ["error", "rpc error: code = NotFound desc = volume <*> is gone", "volume <*> is gone"],
  ["error", "Could not run mkfs: exit status <*>", "Could not run mkfs: exit status <*>"],
  ["error", "Reading the reply: EOF", "EOF"],
  ["error", '"Lease is lost" holder="ash"', "Lease is lost"],
  ["warning", '"BackOff: Back-off pulling image "cart"" kind="Pod" object="shop/cart"', 'Back-off pulling image "<*>"'],
  ["warning", '"Container last state" pod="shop/cart" reason="OOMKilled" exitCode=<*>', "OOMKilled"],
  ["error", "Watch ended: sql: pool is closed; starting again", "pool is closed"],
  ["error", 'No disk for pod "cart" (UID: "<*>")', 'No disk for pod "<*>" (UID: "<*>")'],
  ["error", "Checkout broke\n\tat a.B.c\nCaused by: shop.CartException: cart is locked\n\tat a.B.d", "cart is locked"],
  ["error", 'Traceback (most recent call last):\n  File "a.py"\nValueError: price is negative', "price is negative"],
  ["error", "Not placed: <*> Insufficient cpu. preemption: <*> No victims found", "<*> Insufficient cpu"],
  ["error", "Login was refused (using password: NO)", "Login was refused (using password: NO)"],
  ["error", "", "(no message)"],
])("%s %s has the cause %s", (level, text, cause) => {
  expect(causeOf(level, text)).toBe(cause);
});

test("one cause is one cluster, whoever wrapped it and at whatever level", () => {
  const { clusters, clusterOfShape } = clusterErrors([
    shape("error", "Attach failed: cloud: Disk 'data' is held by 'ash'"),
    shape("info", "All is well"),
    shape("info", '"Will try again" err="attach: disk "logs" is held by "elm"" node="oak"'),
    shape("info", `Event(<*>{Kind:"Pod"}): type: 'Warning' reason: 'Attach' Stuck with: disk 'data' is held by 'ash'`),
  ]);
  expect(clusters).toHaveLength(1);
  expect([...clusterOfShape]).toEqual([0, -1, 0, 0]);
});
