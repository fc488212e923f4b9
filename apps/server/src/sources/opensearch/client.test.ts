import { expect, it } from "vitest";
import { checkComplete, Searched } from "./client.ts";

const WHOLE = { timed_out: false, _shards: { total: 2, successful: 2 } };

it("takes no search for complete that skipped a remote cluster", () => {
  const check = (_clusters) => checkComplete(Searched.parse({ ...WHOLE, _clusters }));
  expect(check({ total: 2, successful: 2, skipped: 0 })).toMatchObject(WHOLE);
  expect(() => check({ total: 2, successful: 1, skipped: 1 })).toThrow("Only 1 of 2 clusters");
});
