import { resolveClocks } from "./clocks/index.ts";
import { clusterErrors } from "./error-clusters/index.ts";
import { diagnose } from "./findings/index.ts";
import { resolveIdentity } from "./identity/index.ts";
import { orderEntries } from "./ordering/index.ts";
import { minePatterns } from "./patterns/index.ts";
import { foldStates } from "./states/index.ts";
import type { Resolution, ResolveInput } from "./types.ts";

/** Gives meaning to what scanning found. Each step reads the results of the steps before it. */
export function resolve(input: ResolveInput): Resolution {
  const timed = { ...input, ...resolveClocks(input) };
  const ordered = { ...timed, ...orderEntries(timed) };
  const named = { ...ordered, ...resolveIdentity(ordered) };
  const { shapes } = input.table;
  const told = { ...named, ...foldStates(named), ...minePatterns(shapes), ...clusterErrors(shapes) };
  return { ...told, ...diagnose(told) };
}
