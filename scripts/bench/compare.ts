import { statSync } from "node:fs";
import { folderBytes, inMb, inMs, median, percentile, printTable, timed, timedCommand, times } from "./measure.ts";
import { ROUNDS } from "./options.ts";
import { RIPGREP, runLnav } from "./rivals.ts";
import { countLines, regexSearches, type Search, textSearches } from "./searches.ts";
import { Server } from "./server.ts";
import { PANELS, randomClicks } from "./views.ts";

const CLICKS_PER_RUN = 300;

/** Figures by name, one for each run. */
type Figures = Map<string, number[]>;

function record(figures: Figures, name: string, value: number): void {
  figures.set(name, [...(figures.get(name) ?? []), value]);
}

function agree(what: string, ours: number, theirs: number): void {
  if (ours !== theirs) throw new Error(`The answers differ for ${what}: klogline has ${ours}, the other ${theirs}`);
}

/** Each run has a new server, so every search is asked for the first time. */
async function runOnce(file: string, home: string, searches: Search[], run: number, figures: Figures): Promise<void> {
  const lnav = runLnav(file, home);
  record(figures, "lnav", lnav.ms);
  await Server.use(async (server) => {
    const incident = await server.import([file]);
    await server.firstScreen(incident.id);
    record(figures, "folder", folderBytes(server.dataDir));
    const nextClick = await randomClicks(server, incident, run + 1);
    const clicks: Figures = new Map();
    for (let count = 0; count < CLICKS_PER_RUN; count++) {
      const { panel, query } = nextClick();
      record(clicks, panel, (await timed(() => server.text(incident.id, panel, query))).ms);
    }
    for (const [panel, values] of clicks) record(figures, panel, percentile(values, 0.95));
    const counts: number[] = [];
    for (const [at, search] of searches.entries()) {
      const ripgrep = timedCommand(RIPGREP, search.ripgrep);
      counts.push(Number(ripgrep.value));
      record(figures, `rg ${at}`, ripgrep.ms);
      record(figures, `search ${at}`, (await timed(() => server.read(incident.id, "entries", search.query))).ms);
    }
    record(figures, "memory", server.peakBytes);
    if (run > 0) return;
    // lnav counts each line with a header as a record, also one that continues a message.
    const [receipt] = (await server.read(incident.id, "files", {})).files;
    agree("the lines read", receipt!.entries + receipt!.continuationLines, lnav.records);
    for (const [at, search] of searches.entries()) {
      agree(JSON.stringify(search.query), await countLines(server, incident.id, search), counts[at]!);
    }
  });
}

export async function compareWithRivals(file: string, home: string): Promise<void> {
  const [texts, regexes] = [textSearches(file), regexSearches(file)];
  const searches = [...texts, ...regexes];
  const figures: Figures = new Map();
  for (let run = 0; run < ROUNDS; run++) await runOnce(file, home, searches, run, figures);
  const of = (name: string): number => median(figures.get(name)!);
  const versus = (name: string, ours: number, theirs: number): string[] => [
    name,
    inMs(ours),
    inMs(theirs),
    times(ours / theirs),
  ];
  const medianOf = (kind: string, some: Search[]): number =>
    median(some.map((one) => of(`${kind} ${searches.indexOf(one)}`)));
  const inputBytes = statSync(file).size;
  printTable("Beside lnav and ripgrep", [
    ["What", "klogline", "The other", "Ratio"],
    versus(`Text search, median of ${texts.length}, against rg -ciF`, medianOf("search", texts), medianOf("rg", texts)),
    versus(
      `Regular expression, median of ${regexes.length}, against rg -c`,
      medianOf("search", regexes),
      medianOf("rg", regexes),
    ),
    ...PANELS.map((panel) => [
      `${panel}, p95, against lnav`,
      inMs(of(panel)),
      inMs(of("lnav")),
      `1/${Math.round(of("lnav") / of(panel))}`,
    ]),
    ["Peak memory, with workers", inMb(of("memory")), "", ""],
    ["Data folder, against the input", inMb(of("folder")), inMb(inputBytes), times(of("folder") / inputBytes)],
  ]);
  printTable("Each search", [
    ["Search", "klogline", "ripgrep", "Ratio"],
    ...searches.map(({ query }, at) =>
      versus(`\`${(query.q ?? query.regex)!.replaceAll("|", "\\|")}\``, of(`search ${at}`), of(`rg ${at}`)),
    ),
  ]);
}
