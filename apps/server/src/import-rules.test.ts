import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const ROOT = new URL("../../../", import.meta.url);

it.each(["packages/parser/src", "apps/server/src", "apps/web/src"])(
  "has an import rule for each folder of %s",
  (source) => {
    const { overrides } = JSON.parse(readFileSync(new URL("import-rules.json", ROOT), "utf8"));
    const ruled = overrides.map(({ includes }) => includes[0]);
    const folders = readdirSync(new URL(source, ROOT), { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && entry.name !== "testing")
      .map(({ name }) => `${source}/${name}/**`);
    expect(ruled).toEqual(expect.arrayContaining(folders));
  },
);
