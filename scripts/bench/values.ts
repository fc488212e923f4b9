import { rmSync } from "node:fs";
import path from "node:path";
import { writeJsonLog } from "./inputs.ts";
import { inMs, median, printTable, timed } from "./measure.ts";
import { ROUNDS } from "./options.ts";
import { type Query, Server } from "./server.ts";

const JSON_LINES = 1_000_000;

/** Top values are counted anew for each request. Filters are cached, so each is asked once. */
function measureInput(name: string, file: string, keys: string[], filters: Query[]): Promise<string[][]> {
  return Server.use(async (server) => {
    const { id } = await server.import([file]);
    await server.firstScreen(id);
    const rows = [[`${name}: the field list`, inMs((await timed(() => server.read(id, "fields", {}))).ms), ""]];
    for (const key of keys) {
      const runs = [];
      for (let run = 0; run < ROUNDS; run++) runs.push(await timed(() => server.read(id, "values", { key })));
      const { total, entries } = runs[0]!.value;
      const answer = `${total.toLocaleString("en")} values in ${entries.toLocaleString("en")} entries`;
      rows.push([`${name}: top values of \`${key}\``, inMs(median(runs.map(({ ms }) => ms))), answer]);
    }
    for (const filter of filters) {
      const { ms, value } = await timed(() => server.read(id, "entries", filter));
      rows.push([
        `${name}: filter \`${Object.values(filter)}\``,
        inMs(ms),
        `${value.total.toLocaleString("en")} entries`,
      ]);
    }
    return rows;
  });
}

export async function measureValues(journal: string, folder: string): Promise<void> {
  const json = writeJsonLog(path.join(folder, "requests.log"), JSON_LINES);
  const filters: Query[] = [{ compare: "duration>500" }];
  const rows = [
    ...(await measureInput("Journal", journal, ["pod", "err"], [])),
    ...(await measureInput("JSON", json, ["method", "status", "duration", "requestId"], filters)),
  ];
  rmSync(json);
  printTable("Count by value", [["What", "Time", "Answer"], ...rows]);
}
