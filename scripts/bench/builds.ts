// Measures this build and the one given with --against in turn, and prints them side by side.
import { median, printTable, times } from "./measure.ts";
import { COMMANDS, ROUNDS } from "./options.ts";

/** For each build, the median of each figure over the rounds. */
export async function inTurns<K extends string>(
  measure: (command: string) => Promise<Record<K, number>>,
  rounds = ROUNDS,
): Promise<Record<K, number>[]> {
  const byBuild = COMMANDS.map((): Record<K, number>[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [build, command] of COMMANDS.entries()) byBuild[build]!.push(await measure(command));
  }
  return byBuild.map((all) => {
    const medians = (Object.keys(all[0]!) as K[]).map((key) => [key, median(all.map((figures) => figures[key]))]);
    return Object.fromEntries(medians) as Record<K, number>;
  });
}

/** A figure, with its value for each build. */
export type BuildRow = [what: string, values: number[], format: (value: number) => string];

export function printBuilds(title: string, rows: BuildRow[]): void {
  const compared = COMMANDS.length > 1;
  printTable(title, [
    ["What", "This build", ...(compared ? ["The other build", "Ratio"] : [])],
    ...rows.map(([what, values, format]) => [
      what,
      ...values.map(format),
      ...(compared ? [times(values[0]! / values[1]!)] : []),
    ]),
  ]);
}
