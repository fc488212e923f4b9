import { expect, test } from "vitest";
import { returnPath } from "./return-path.ts";

test("signing in returns to the view that was asked for", () => {
  expect(returnPath("?next=%2Fincidents%2Fab%3Fpod%3Dshop%2Fcart-0")).toBe("/incidents/ab?pod=shop/cart-0");
});

test.each(["", "?next=//example.org", "?next=https://example.org/incidents/a", "?next=/sign-in"])(
  "signing in at %j leads home",
  (search) => expect(returnPath(search)).toBe("/"),
);
