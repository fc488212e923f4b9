import { expect, test } from "vitest";
import { barStacks } from "./bars.ts";

test("one error among a million entries shows on the baseline, and the stack still fits", () => {
  const [full, empty] = barStacks({ fromUs: 0, toUs: 2, errors: [1, 0], warnings: [1, 0], others: [1e6, 0] }, 50);
  expect(full).toMatchObject({ errors: 2, warnings: 4 });
  expect(full!.others).toBeLessThanOrEqual(50);
  expect(empty).toMatchObject({ errors: 0, warnings: 0, others: 0 });
});
