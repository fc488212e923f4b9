import { expect, it } from "vitest";
import { candidatesFor, opaqueIdKeysOf } from "./opaque-id-keys.ts";

const CONTAINER = "0000000a".repeat(8);
const [UID, NEIGHBOUR] = ["ffffffff-1111-4222-a333-444444444444", "fffffffe-5555-4666-a777-888888888888"];
const keys = opaqueIdKeysOf([
  { name: "cart-0", uid: UID, aliases: [] },
  { name: "app", uid: null, aliases: ["not an id", `containerd://${CONTAINER}`] },
  { name: "cart-1", uid: NEIGHBOUR, aliases: [] },
  { name: "12345678-1111-4222-a333-444444444444", uid: "12345678-1111-4222-a333-444444444444", aliases: [] },
]);

it.each([
  ["a UID, and one that starts alike", UID, [0, 2]],
  ["a container's id", CONTAINER, [1]],
  ["a shortened id", CONTAINER.slice(0, 12), [1]],
  ["an unknown id", "0000001000aa", []],
  ["the UID of a resource that has no other name", "12345678-1111-4222-a333-444444444444", []],
])("gives the resources that may have %s", (_, id, expected) => {
  expect(candidatesFor(keys, id)).toEqual(expected);
});
