import { expect, it } from "vitest";
import { FAILURE_RULES } from "../index.ts";
import { renderCatalogue } from "./catalogue.ts";
import { SOURCES } from "./sources.ts";

it("keeps docs/failures.md in step with the rules", async () => {
  await expect(renderCatalogue()).toMatchFileSnapshot("../../../../../../docs/failures.md");
});

it("records sources only for rules that exist", () => {
  expect(FAILURE_RULES.map(({ id }) => id)).toEqual(expect.arrayContaining([...SOURCES.keys()]));
});
