import type { LanesQuery } from "@klogline/parser/model/api/timeline";
import { expect, test } from "vitest";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { indexOf } from "../../testing/index-of.ts";
import { crashLoop, DB_UID, DISK, podAdded, read, SMALL_INCIDENT } from "../testing/small-incident.ts";

const small = await indexOf(SMALL_INCIDENT);

async function outline(index: IncidentIndex, query: LanesQuery) {
  const { lanes } = await read(index, "lanes", query);
  return lanes
    .map(({ depth, resource }) => "-".repeat(depth) + (resource.name === DISK ? "disk" : resource.name))
    .join(" ");
}

test("nests nodes, pods and volumes, with ordinals in numeric order", async () => {
  expect(await outline(small, {})).toBe("alder -db-0 --disk birch -web-2 -web-10");
});

test("a filter shows what stands under and above the resource that it names", async () => {
  expect(await outline(small, { node: "alder" })).toBe("alder -db-0 --disk");
  expect(await outline(small, { pod: "web-10" })).toBe("birch -web-10");
  expect(await outline(small, { node: "birch", notPod: "web-10" })).toBe("birch -web-2");
  expect(await outline(small, { level: "error" })).toBe("alder -db-0");
  expect(await outline(small, { node: "nowhere" })).toBe("");
});

test("lanes are pinned, folded, searched and paged", async () => {
  expect(await outline(small, { pin: ["pod/edge/web-10", "pod/gone"], fold: "node/alder" })).toBe(
    "web-10 alder birch -web-2",
  );
  expect(await outline(small, { search: "WEB-1" })).toBe("birch -web-10");
  expect(await outline(small, { offset: 2, limit: 2 })).toBe("--disk birch");
});

test("marks count a lane's entries by bucket, and lead to the first failing one", async () => {
  const { lanes } = await read(small, "lanes", { pod: "db-0", buckets: 1 });
  expect(lanes[1]).toMatchObject({
    troubled: true,
    parent: "node/alder",
    marks: [{ entries: 6, failing: 4, entry: "1:5" }],
  });
});

test("a pod that moved sits under its latest node, or under the filtered one", async () => {
  const moved = await indexOf({
    "a.log": [podAdded("birch", "09:00:00", "shop/cart-0"), podAdded("alder", "09:05:00", "shop/cart-0")].join("\n"),
  });
  expect(await outline(moved, {})).toBe("alder -cart-0 birch");
  expect(await outline(moved, { node: "birch" })).toBe("birch -cart-0");
});

test("a long list leaves out and counts the quiet lanes, and puts trouble and the chosen finding first", async () => {
  const quiet = Array.from({ length: 30 }, (_, n) => podAdded("alder", "09:00:00", `edge/web-${n}`));
  const failing = ["09:01:00", "09:02:00", "09:03:00"].map((time) => crashLoop("birch", time, "shop/db-0", DB_UID));
  const busy = await indexOf({ "a.log": [...quiet, ...failing].join("\n") });
  expect(await read(busy, "lanes", {})).toMatchObject({ total: 2, quiet: 31 });
  expect(await outline(busy, { quiet: true, limit: 4 })).toBe("birch -db-0 alder -web-0");
  expect(await outline(busy, { to: "09:00:30", limit: 1 })).toBe("alder");
  expect(await outline(busy, { to: "09:00:30", limit: 2, finding: busy.findings[0]?.id })).toBe("birch -db-0");
});

test("a lane falls silent with its node's log, and not with its own last entry", async () => {
  const index = await indexOf({
    "a.log": [
      podAdded("alder", "09:00:00", "shop/cart-0"),
      podAdded("birch", "09:00:00", "shop/till-0"),
      podAdded("alder", "09:10:00", "shop/cart-1"),
      podAdded("birch", "12:00:00", "shop/till-1"),
    ].join("\n"),
  });
  const { lanes, fromUs } = await read(index, "lanes", {});
  const silentFromUs = (name: string) => lanes.find(({ resource }) => resource.name === name)!.silentFromUs;
  expect(silentFromUs("cart-0")).toBe(fromUs + 600e6);
  expect(silentFromUs("till-0")).toBeUndefined();
});

test("other lanes that would part a finding's lanes are tucked away until they are asked for", async () => {
  const others = ["alder", "birch"].flatMap((node) =>
    Array.from({ length: 7 }, (_, n) => podAdded(node, "09:00:00", `edge/${node}-web-${n}`)),
  );
  const failing = ["09:01:00", "09:02:00", "09:03:00"].flatMap((time) => [
    crashLoop("alder", time, "shop/db-0", DB_UID),
    crashLoop("birch", time, "shop/db-1", DB_UID.replace(/^./, "f")),
  ]);
  const index = await indexOf({ "a.log": [...others, ...failing].join("\n") });
  const finding = index.findings[0]!.id;
  expect(await outline(index, { finding })).toBe("alder -db-0 birch -db-1");
  expect((await read(index, "lanes", { finding })).lanes[0]).toMatchObject({ children: 8, tucked: 7 });
  expect(await outline(index, { finding, unfold: "node/alder", limit: 3 })).toBe("alder -db-0 -alder-web-0");
  expect(await read(index, "lanes", { finding, quiet: true })).toMatchObject({ total: 18 });
});

test("a volume falls silent with the node that it was left on, though its pod goes on elsewhere", async () => {
  const index = await indexOf({
    "a.log": [
      podAdded("alder", "09:00:00", "shop/db-0"),
      podAdded("alder", "09:00:05", "shop/db-0").replace(
        /"SyncLoop ADD".*/,
        `"MountVolume.SetUp succeeded for volume \\"scratch\\" (UniqueName: \\"kubernetes.io/empty-dir/${DB_UID}-scratch\\") pod \\"db-0\\" (UID: \\"${DB_UID}\\") " pod="shop/db-0"`,
      ),
      podAdded("birch", "12:00:00", "shop/db-0"),
    ].join("\n"),
  });
  const { lanes, fromUs } = await read(index, "lanes", {});
  expect(lanes.find(({ resource }) => resource.kind === "volume")?.silentFromUs).toBe(fromUs + 5e6);
});
