import { release } from "../scan/lists.ts";
import { resolveClocks } from "./clocks/index.ts";
import { clusterErrors } from "./error-clusters/index.ts";
import { diagnose } from "./findings/index.ts";
import { resolveIdentity } from "./identity/index.ts";
import { orderEntries } from "./ordering/index.ts";
import { minePatterns } from "./patterns/index.ts";
import { foldStates } from "./states/index.ts";
import type { Resolution, ResolveInput } from "./types.ts";

/**
 * Gives meaning to what scanning found. Each step reads the results of the steps before it. To bound the memory, the
 * table's written times, body hashes and tokens are emptied once they have done their work.
 */
export function resolve(input: ResolveInput): Resolution {
  const { shapes, writtenUs, timeForm, bodyHash, tokens, tokenLists } = input.table;
  const timed = { ...input, ...resolveClocks(input) };
  release(writtenUs);
  const ordered = { ...timed, ...orderEntries(timed) };
  release(timeForm, bodyHash);
  const named = { ...ordered, ...resolveIdentity(ordered) };
  release(tokenLists.offsets, tokenLists.items);
  tokens.length = 0;
  const told = { ...named, ...foldStates(named), ...minePatterns(shapes), ...clusterErrors(shapes) };
  return { ...told, ...diagnose(told) };
}
