import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { onTestFinished } from "vitest";
import { FLEET_RANGE, FLEET_START_MS, fleetLines } from "../../../../../e2e/support/fleet.ts";
import { pushedOf, startLoki } from "../../../../../e2e/support/loki.ts";
import { startCommand } from "../../testing/command.ts";
import { folderWith } from "../../testing/folders.ts";

export { Refusal } from "../../../../../e2e/support/logql.ts";

export const START_NS = BigInt(FLEET_START_MS) * 1_000_000n;

export function fleet(count) {
  return Array.from(fleetLines(count), pushedOf);
}

/** The stand-in for Loki, which is stopped after the test. */
export async function lokiWith(lines, options = {}) {
  const loki = await startLoki(lines, options);
  onTestFinished(() => loki.stop());
  return loki;
}

/** Starts `klogline pull` over the fleet's two hours. `ended` adds the file's text, and its lines without their prefixes. */
export function startPull(engine, args = [], options = {}) {
  const file = path.join(folderWith(), "pull.log");
  const command = startCommand(["pull", ...engine, ...FLEET_RANGE, "-o", file, ...args], options);
  const ended = command.ended.then((result) => {
    const text = existsSync(file) ? readFileSync(file, "utf8") : undefined;
    return {
      ...result,
      file,
      text,
      lines: Array.from(text?.matchAll(/^\[.*?\] \S+ (.*)$/gm) ?? [], (match) => match[1]),
    };
  });
  return { ...command, file, ended };
}

export function pullLoki({ url }, args = [], options = {}) {
  return startPull(["loki", url, "--selector", '{cluster="a"}'], args, options).ended;
}
