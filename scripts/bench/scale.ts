// Ten times the lines: how the import grows, and how soon a restarted server answers.
import { statSync } from "node:fs";
import path from "node:path";
import { type BuildRow, inTurns, printBuilds } from "./builds.ts";
import type { JournalCosts } from "./first-screen.ts";
import { writeFleet } from "./inputs.ts";
import { inMb, inMs, median, timed, times } from "./measure.ts";
import { JOURNALS, ROUNDS } from "./options.ts";
import { Server, withDataFolder } from "./server.ts";

/** The median time of something that is asked as soon as a new server listens. */
async function afterRestartMs(
  dataDir: string,
  command: string,
  ask: (server: Server) => Promise<unknown>,
): Promise<number> {
  const all: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    all.push((await Server.useOn(dataDir, (server) => timed(() => ask(server)), command)).ms);
  }
  return median(all);
}

type Costs = Record<"screenMs" | "peakBytes" | "restartAnswerMs" | "restartScreenMs", number>;

function costsOf(file: string, command: string): Promise<Costs> {
  return withDataFolder(async (dataDir) => {
    const upload = async (server: Server): Promise<{ id: string; peakBytes: number }> => {
      const { id } = await server.import([file]);
      await server.firstScreen(id);
      return { id, peakBytes: server.peakBytes };
    };
    const { ms: screenMs, value } = await Server.useOn(dataDir, (server) => timed(() => upload(server)), command);
    return {
      screenMs,
      peakBytes: value.peakBytes,
      restartAnswerMs: await afterRestartMs(dataDir, command, (server) => server.text(value.id, "entries", {})),
      restartScreenMs: await afterRestartMs(dataDir, command, (server) => server.firstScreen(value.id)),
    };
  });
}

export async function measureScale(folder: string, journal: JournalCosts): Promise<void> {
  const file = JOURNALS[1] ?? writeFleet(path.join(folder, "tenfold.log"), 10_000_000);
  const costs = await inTurns((command) => costsOf(file, command), 1);
  const row = (what: string, figure: keyof Costs, format = inMs): BuildRow => [
    what,
    costs.map((cost) => cost[figure]),
    format,
  ];
  const growth = (figure: "screenMs" | "peakBytes"): BuildRow => [
    "Against the smaller journal",
    costs.map((cost, build) => cost[figure] / journal[build]![figure]),
    times,
  ];
  printBuilds(`A journal of ${inMb(statSync(file).size)}`, [
    row("Upload to the first screen", "screenMs"),
    growth("screenMs"),
    row("Peak memory", "peakBytes", inMb),
    growth("peakBytes"),
    row("After a restart: the first answer, a page of entries", "restartAnswerMs"),
    row("After a restart: the first screen", "restartScreenMs"),
  ]);
}
