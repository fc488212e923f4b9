// Filters that have to read the fields or the text of JSON lines.
import { rmSync, statSync } from "node:fs";
import path from "node:path";
import { inTurns, printBuilds } from "./builds.ts";
import { writeJsonLog } from "./inputs.ts";
import { inMb, inMs, timed } from "./measure.ts";
import { type Query, Server } from "./server.ts";

const FILTERS: Record<string, Query> = {
  "An ASCII search, `q=timed out`": { q: "timed out" },
  "A search in Japanese, `q=接続`": { q: "接続" },
  "A search in Russian, `q=ОШИБКА`": { q: "ОШИБКА" },
  "A value that few entries have, `field=status=503`": { field: "status=503" },
  "A value that most entries have, `field=status=200`": { field: "status=200" },
  "A word as the value, `field=method=POST`": { field: "method=POST" },
};

/** Answers are cached, so each turn has a new server. It fails unless every turn finds the same number of entries. */
export async function measureFilters(folder: string): Promise<void> {
  const file = writeJsonLog(path.join(folder, "requests.log"), 1_000_000);
  const totals = new Map<string, number>();
  async function measure(server: Server): Promise<Record<string, number>> {
    const { id } = await server.import([file]);
    await server.firstScreen(id);
    const figures: Record<string, number> = {};
    for (const [what, query] of Object.entries(FILTERS)) {
      const { ms, value } = await timed(() => server.read(id, "entries", query));
      if (value.total !== (totals.get(what) ?? value.total)) throw new Error(`The answers differ. ${what}`);
      totals.set(what, value.total);
      figures[what] = ms;
    }
    return figures;
  }
  const byBuild = await inTurns((command) => Server.use(measure, command));
  printBuilds(
    `Filters on ${inMb(statSync(file).size)} of JSON lines`,
    Object.keys(FILTERS).map((what) => [what, byBuild.map((figures) => figures[what]!), inMs]),
  );
  rmSync(file);
}
