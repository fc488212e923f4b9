// How `pull`, `--sweep` and the overview grow with a real OpenSearch cluster. See docs/sources.md.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Cluster } from "../../e2e/integration/programs/opensearch.ts";
import { reportOf, runCommand } from "../../e2e/support/command.ts";
import { FLEET_MS, FLEET_RANGE, FLEET_START_MS, fleetLines, fluentBitRecord } from "../../e2e/support/fleet.ts";
import { startServer } from "../../e2e/support/server.ts";
import { inMb, inMs, median, percentile, printTable, seededRandom, timed } from "./measure.ts";

const VIEWS = 40;
const COPIES = 10;
/** Makes the command print its own peak memory as it ends. */
const PRINT_PEAK =
  "--import=data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";

/** The largest is the middle one ten times over, since clones cost no indexing. Pulling it whole would only take long. */
const SIZES = [
  { index: "small", lines: 200_000, pulls: true },
  { index: "fleet-0", lines: 2_000_000, pulls: true },
  { index: "fleet-*", lines: COPIES * 2_000_000, pulls: false },
];

export async function loadFleets(cluster: Cluster): Promise<void> {
  const settings = { number_of_shards: 2, number_of_replicas: 0, refresh_interval: -1, "translog.durability": "async" };
  for (const { index, lines } of SIZES.slice(0, 2)) {
    function* records(): Generator<object> {
      for (const line of fleetLines(lines)) yield fluentBitRecord(line);
    }
    await cluster.load(index, { settings }, records());
  }
  await cluster.ask("PUT", "/fleet-0/_settings", { "index.blocks.write": true });
  for (let copy = 1; copy < COPIES; copy++) {
    await cluster.ask("PUT", `/fleet-0/_clone/fleet-${copy}?wait_for_active_shards=all`, {
      settings: { number_of_replicas: 0 },
    });
  }
  await cluster.ask("GET", "/_cluster/health?wait_for_status=green&wait_for_no_relocating_shards=true&timeout=5m");
}

/** Each view has a range of its own, so that none is answered from the engine's cache of requests. */
async function overviewTimes(serverUrl: string, source: string): Promise<number[]> {
  const random = seededRandom(17);
  const narrowings: Record<string, string>[] = [{}, { namespace: "shop" }, {}, { node: "wk-3" }];
  const times: number[] = [];
  for (let view = -narrowings.length; view < VIEWS; view++) {
    const from = new Date(FLEET_START_MS + Math.floor(random() * 60_000)).toISOString();
    const query = new URLSearchParams({ from, to: FLEET_RANGE[3]!, ...narrowings.at(view % narrowings.length) });
    const { ms, value } = await timed(() => fetch(`${serverUrl}/api/sources/${source}/overview?${query}`));
    const answer = await value.text();
    if (!value.ok) throw new Error(answer);
    // The first round warms up.
    if (view >= 0) times.push(ms);
  }
  return times;
}

/** The official client's own paging, which drops each page. */
async function pageBare(url: string, index: string): Promise<number> {
  const { Client } = createRequire(path.resolve("apps/server/package.json"))("@opensearch-project/opensearch");
  const client = new Client({ node: url });
  const id = (await client.createPit({ index, keep_alive: "3m" })).body.pit_id;
  const query = { range: { "@timestamp": { gte: FLEET_START_MS, lt: FLEET_START_MS + FLEET_MS } } };
  const search = {
    pit: { id, keep_alive: "3m" },
    query,
    size: 5000,
    track_total_hits: false,
    sort: ["@timestamp", "_shard_doc"],
  };
  let [lines, after] = [0, undefined];
  do {
    const { hits } = (await client.search({ body: { ...search, search_after: after } })).body.hits as {
      hits: { sort: undefined }[];
    };
    lines += hits.length;
    after = hits.at(-1)?.sort;
  } while (after);
  await client.deletePit({ body: { pit_id: [id] } });
  await client.close();
  return lines;
}

async function pull(
  url: string,
  index: string,
  file: string,
  ...more: string[]
): Promise<{ ms: number; lines: number; peak: string }> {
  const args = ["pull", "opensearch", url, "--index", index, ...FLEET_RANGE, "-o", file, ...more];
  const { ms, value } = await timed(() => runCommand(args, { NODE_OPTIONS: PRINT_PEAK }));
  if (value.status !== 0) throw new Error(value.stderr);
  const numberAfter = (word: string): number =>
    Number(new RegExp(`${word} ([\\d,]+)`).exec(value.stderr)![1]!.replaceAll(",", ""));
  return { ms, lines: numberAfter("Fetched"), peak: inMb(numberAfter("peak") * 1024) };
}

export async function measureSearches(url: string, folder: string): Promise<void> {
  const sources = SIZES.map(({ index, lines }) => ({ name: String(lines), kind: "opensearch", url, index }));
  writeFileSync(path.join(folder, "sources.json"), JSON.stringify({ sources }));
  const server = await startServer(path.join(folder, "data"), ["--sources", path.join(folder, "sources.json")]);
  const rows = [
    ["Lines", "Overview, median", "Overview, p95", "Sweep", "Lines fetched", "Peak memory", "First finding"],
  ];
  try {
    for (const { index, lines } of SIZES) {
      const times = await overviewTimes(server.url, String(lines));
      const file = path.join(folder, "sweep.log");
      const sweep = await pull(url, index, file, "--sweep");
      const fetched = `${sweep.lines} (${((100 * sweep.lines) / lines).toFixed(3)}%)`;
      const finding = (await reportOf(file)).findings[0]?.title ?? "none";
      rows.push([
        lines.toLocaleString("en-US"),
        inMs(median(times)),
        inMs(percentile(times, 0.95)),
        inMs(sweep.ms),
        fetched,
        sweep.peak,
        finding,
      ]);
    }
  } finally {
    await server.stop();
  }
  printTable("The overview and a sweep", rows);
}

export async function measurePulls(url: string, folder: string): Promise<void> {
  const rows = [["Lines", "Bare client", "Pull, with its start", "Share of the bare speed", "Peak memory"]];
  await pageBare(url, SIZES[0]!.index);
  for (const { index, lines } of SIZES.filter(({ pulls }) => pulls)) {
    const bare = await timed(() => pageBare(url, index));
    const ours = await pull(url, index, path.join(folder, "pull.log"));
    if (bare.value !== lines || ours.lines !== lines)
      throw new Error(`Got ${bare.value} and ${ours.lines} of ${lines} lines`);
    rows.push([
      lines.toLocaleString("en-US"),
      inMs(bare.ms),
      inMs(ours.ms),
      `${Math.round((100 * bare.ms) / ours.ms)}%`,
      ours.peak,
    ]);
  }
  printTable("A pull", rows);
}
