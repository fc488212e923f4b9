import { rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { HARD_SHAPES } from "./inputs.ts";
import { inMb, inMs, median, percentile, printTable, timed, timedCommand, times } from "./measure.ts";
import { COMMAND, ROUNDS } from "./options.ts";
import { Server } from "./server.ts";
import { PANELS, randomClicks } from "./views.ts";

const READERS = 20;
const PAUSE_MS = 250;
const IDLE_MS = 4000;

interface ImportCost {
  ms: number;
  peakBytes: number;
  slowestPanelMs: number;
}

function importCost(files: string[]): Promise<ImportCost> {
  return Server.use(async (server) => {
    const { ms: readyMs, value: incident } = await timed(() => server.import(files));
    const ms = readyMs + (await timed(() => server.firstScreen(incident.id))).ms;
    const nextClick = await randomClicks(server, incident, 1);
    let slowestPanelMs = 0;
    for (let count = 0; count < PANELS.length * 4; count++) {
      const { panel, query } = nextClick();
      slowestPanelMs = Math.max(slowestPanelMs, (await timed(() => server.text(incident.id, panel, query))).ms);
    }
    return { ms, peakBytes: server.peakBytes, slowestPanelMs };
  });
}

/** Twice the input should take at most twice the time; four times would mean that something is quadratic. */
export async function measureHardShapes(folder: string): Promise<void> {
  const rows = [["Input", "First screen", "Against half the size", "Peak memory", "Slowest panel"]];
  for (const { name, size, write } of HARD_SHAPES) {
    const half = await importCost(write(folder, size / 2));
    const files = write(folder, size);
    const whole = await importCost(files);
    for (const file of files) rmSync(file);
    const label = `${size.toLocaleString("en")} ${name}`;
    rows.push([label, inMs(whole.ms), times(whole.ms / half.ms), inMb(whole.peakBytes), inMs(whole.slowestPanelMs)]);
  }
  printTable("Hard shapes", rows);
}

/** Any request that fails ends the benchmark. */
export function measureReaders(file: string): Promise<void> {
  return Server.use(async (server) => {
    const incident = await server.import([file]);
    const nextClick = await randomClicks(server, incident, 1);
    async function readDuring(work: Promise<unknown>): Promise<number[]> {
      const answersMs: number[] = [];
      let busy = true;
      const readers = Array.from({ length: READERS }, async (_, reader) => {
        for (await setTimeout((reader * PAUSE_MS) / READERS); busy; await setTimeout(PAUSE_MS)) {
          const { panel, query } = nextClick();
          answersMs.push((await timed(() => server.text(incident.id, panel, query))).ms);
        }
      });
      await Promise.all([...readers, work.finally(() => (busy = false))]);
      return answersMs;
    }
    await readDuring(setTimeout(IDLE_MS));
    const idle = await readDuring(setTimeout(IDLE_MS));
    const importing = await readDuring(server.import([file]));
    const [idleMs, importingMs] = [percentile(idle, 0.95), percentile(importing, 0.95)];
    printTable(`${READERS} readers of another incident`, [
      ["While", "Requests, none failed", "p95"],
      ["Idle", String(idle.length), inMs(idleMs)],
      ["Importing", String(importing.length), `${inMs(importingMs)} (${times(importingMs / idleMs)})`],
    ]);
  });
}

export function measureStartUp(): void {
  // Extra certificates slow every start of Node, which would flatter the ratio.
  const env = { NODE_EXTRA_CA_CERTS: undefined };
  const runs = Array.from({ length: ROUNDS }, () => ({
    bareMs: timedCommand(process.execPath, ["-e", "0"], env).ms,
    reportMs: timedCommand(process.execPath, [COMMAND, "report", "apps/server/sample/worker-3/journal.log"], env).ms,
  }));
  const [bareMs, reportMs] = [median(runs.map((run) => run.bareMs)), median(runs.map((run) => run.reportMs))];
  printTable("Start-up", [
    ["What", "klogline", "A bare Node process", "Ratio"],
    ["`report` on a small file", inMs(reportMs), inMs(bareMs), times(reportMs / bareMs)],
  ]);
}
