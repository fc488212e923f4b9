// What people bring besides a journal: support bundles, lists of objects, stack traces and many small files.
import { mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { type BuildRow, inTurns, printBuilds } from "./builds.ts";
import { writeJavaLog, writePodsJson, writePodsYaml } from "./bundle-inputs.ts";
import { type JournalCosts, type ScreenCost, screenCost } from "./first-screen.ts";
import { writeSmallFiles } from "./inputs.ts";
import { inMb, inMs, times } from "./measure.ts";
import { BUNDLE } from "./options.ts";

interface Input {
  title: string;
  /** In bytes or files. */
  size: number;
  write(folder: string, size: number): string[];
}

const INPUTS = {
  yaml: {
    title: "`kubectl get pods -o yaml`, 100 MB",
    size: 100e6,
    write: (folder, size) => [writePodsYaml(path.join(folder, "pods.yaml"), size)],
  },
  json: {
    title: "`kubectl get pods -o json`, 100 MB",
    size: 100e6,
    write: (folder, size) => [writePodsJson(path.join(folder, "pods.json"), size)],
  },
  traces: {
    title: "A CRI log with Java traces, 200 MB",
    size: 200e6,
    write: (folder, size) => [writeJavaLog(path.join(folder, "0.log"), size)],
  },
  files: { title: "20,000 small files", size: 20_000, write: writeSmallFiles },
} satisfies Record<string, Input>;

function costRows(costs: ScreenCost[], journal: JournalCosts): BuildRow[] {
  const perByte = (own: "screenMs" | "cpuMs", other: "lnavMs" | "cpuMs"): number[] =>
    costs.map((cost, build) => cost[own] / cost.bytes / (journal[build]![other] / journal[build]!.bytes));
  return [
    ["Upload to the first screen", costs.map(({ screenMs }) => screenMs), inMs],
    ["Per byte, against lnav on the journal", perByte("screenMs", "lnavMs"), times],
    ["Processor time", costs.map(({ cpuMs }) => cpuMs), inMs],
    ["Per byte, against the journal's", perByte("cpuMs", "cpuMs"), times],
    ["Peak memory", costs.map(({ peakBytes }) => peakBytes), inMb],
  ];
}

async function costsAt(folder: string, { write }: Input, size: number, rounds?: number): Promise<ScreenCost[]> {
  const own = path.join(folder, "input");
  mkdirSync(own);
  const files = write(own, size);
  const costs = await inTurns((command) => screenCost(files, command), rounds);
  rmSync(own, { recursive: true });
  return costs;
}

export async function measureInput(name: keyof typeof INPUTS, folder: string, journal: JournalCosts): Promise<void> {
  const input = INPUTS[name];
  const tenth = await costsAt(folder, input, input.size / 10, 1);
  const whole = await costsAt(folder, input, input.size);
  const growth = (figure: keyof ScreenCost): number[] =>
    whole.map((cost, build) => cost[figure] / tenth[build]![figure]);
  printBuilds(input.title, [
    ...costRows(whole, journal),
    ["Time, against a tenth of the input", growth("screenMs"), times],
    ["Memory, against a tenth of the input", growth("peakBytes"), times],
  ]);
}

export async function measureBundle(journal: JournalCosts): Promise<void> {
  if (!BUNDLE) return console.log("\nNo support bundle was measured. Give one with --bundle.");
  const files = [BUNDLE];
  const costs = await inTurns((command) => screenCost(files, command));
  printBuilds(`${path.basename(BUNDLE)}, with ${inMb(costs[0]!.bytes)} of text`, costRows(costs, journal));
}
