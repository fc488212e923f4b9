import { statSync } from "node:fs";
import { type BuildRow, inTurns, printBuilds } from "./builds.ts";
import { inMb, inMs, timed, times } from "./measure.ts";
import { runLnav } from "./rivals.ts";
import { Server } from "./server.ts";

export interface ScreenCost {
  /** From the upload's first byte until findings, histogram, lanes and entries have all answered. */
  screenMs: number;
  /** The part of that after the status became `ready`. */
  afterReadyMs: number;
  /** Of the server and its child processes, in the same time. */
  cpuMs: number;
  peakBytes: number;
  /** Of the text that was read, once unpacked. */
  bytes: number;
}

async function textBytes(server: Server, id: string): Promise<number> {
  let bytes = 0;
  for (let offset = 0, total = 1; offset < total; offset += 1000) {
    const page = await server.read(id, "files", { offset: String(offset), limit: "1000" });
    bytes += page.files.reduce((sum, file) => sum + file.bytes, 0);
    total = page.total;
  }
  return bytes;
}

/** Uploads the files to a new server of one build. */
export function screenCost(files: string[], command: string): Promise<ScreenCost> {
  return Server.use(async (server) => {
    const startCpuMs = server.cpuMs();
    const { ms: readyMs, value: incident } = await timed(() => server.import(files));
    const { ms: afterReadyMs } = await timed(() => server.firstScreen(incident.id));
    const [cpuMs, { peakBytes }] = [server.cpuMs() - startCpuMs, server];
    return {
      screenMs: readyMs + afterReadyMs,
      afterReadyMs,
      cpuMs,
      peakBytes,
      bytes: await textBytes(server, incident.id),
    };
  }, command);
}

/** By build. */
export type JournalCosts = (ScreenCost & { lnavMs: number })[];

/** Other inputs are compared with these, byte for byte. */
export function journalCosts(file: string, home: string): Promise<JournalCosts> {
  return inTurns(async (command) => ({ lnavMs: runLnav(file, home).ms, ...(await screenCost([file], command)) }));
}

export function printJournal(file: string, costs: JournalCosts): void {
  const row = (what: string, of: (cost: JournalCosts[number]) => number, format = inMs): BuildRow => [
    what,
    costs.map(of),
    format,
  ];
  printBuilds(`A journal of ${inMb(statSync(file).size)}`, [
    row("Upload to the first screen", ({ screenMs }) => screenMs),
    row("Of that, after `ready`", ({ afterReadyMs }) => afterReadyMs),
    row("lnav, in turn with it", ({ lnavMs }) => lnavMs),
    row("First screen, against lnav", ({ screenMs, lnavMs }) => screenMs / lnavMs, times),
    row("Processor time", ({ cpuMs }) => cpuMs),
    row("Peak memory", ({ peakBytes }) => peakBytes, inMb),
  ]);
}
