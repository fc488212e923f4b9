// Gives meaning to what scanning found. Each step reads the results of the steps before it.

import { diagnose } from "../diagnose/index.ts";
import { findPastedRows } from "../diagnose/pasted-rows.ts";
import { release } from "../scan/lists.ts";
import { resolveClocks } from "./clocks/index.ts";
import type { Grouping } from "./group-shapes.ts";
import { resolveIdentity } from "./identity/index.ts";
import { orderEntries } from "./ordering/index.ts";
import { foldStates } from "./states/index.ts";
import type { Identity, Lifecycle, Ordering, Pastes, Resolution, ResolveInput, Times } from "./types.ts";

export type Told = ResolveInput & Times & Ordering & Pastes & Identity & Lifecycle;

/** When, to whom, and in which state. To bound the memory, it empties the table's columns that have done their work. */
export function tell(input: ResolveInput): Told {
  const { writtenUs, timeForm, bodyHash, lastLine, tokenLists, mentionLists } = input.table;
  const timed = { ...input, ...resolveClocks(input) };
  release(writtenUs);
  const ordered = { ...timed, ...orderEntries(timed), pastedRows: findPastedRows(input.table) };
  release(timeForm, bodyHash, lastLine);
  const named = { ...ordered, ...resolveIdentity(ordered) };
  release(tokenLists.items);
  const lifecycle = foldStates(named);
  release(mentionLists.offsets, mentionLists.items);
  return { ...named, ...lifecycle };
}

export function conclude(told: Told, grouping: Grouping): Resolution {
  const grouped = { ...told, ...grouping };
  return { ...grouped, ...diagnose(grouped) };
}
