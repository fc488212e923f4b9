import { expect, it } from "vitest";
import { importFiles } from "../../testing/index-of.ts";
import { IncidentFile } from "./incident-file.ts";
import { storedColumns } from "./stored-column.ts";

const COUNT = 140_000;

it("gives the same values one at a time, in any order, as for a whole column", async () => {
  const lineAt = (at) =>
    `${new Date(1.7e12 + at * 250).toISOString()} ${at % 3 ? "INFO Sold" : "ERROR Lost\n  at till"}\n`;
  const file = new IncidentFile(
    await importFiles({ "a.log": Array.from({ length: COUNT }, (_, at) => lineAt(at)).join("") }),
  );
  const { count, ...columns } = storedColumns(file);
  expect(count).toBe(COUNT);
  const entries = [70_000, 0, 65_535, 65_536, COUNT - 1, 32_768, 131_072];
  for (const [name, column] of Object.entries(columns)) {
    const whole = file.readPart(name);
    expect(entries.map((entry) => column.at(entry))).toEqual(entries.map((entry) => whole[entry]));
    expect(column.all().every((value, entry) => value === whole[entry])).toBe(true);
  }
  expect(columns.line.at(COUNT - 1)).toBe(COUNT + Math.ceil((COUNT - 1) / 3));
  file.close();
});
