import { expect, test } from "vitest";
import { findZones } from "./zone-names.ts";

test.each([
  ["kolkata", "Asia/Kolkata"],
  ["Calcutta", "Asia/Kolkata"],
  ["Kyiv", "Europe/Kyiv"],
  ["kiev", "Europe/Kyiv"],
  ["ho chi minh", "Asia/Ho_Chi_Minh"],
  ["São Paulo", "America/Sao_Paulo"],
  ["+05:30", "+05:30"],
])("%s finds %s", (typed, zone) => {
  expect(findZones(typed, ["UTC"])).toEqual([zone]);
});
