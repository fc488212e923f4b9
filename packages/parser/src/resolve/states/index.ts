import type { Identity, Lifecycle, Ordering, ResolveInput, Times } from "../types.ts";

export function foldStates(_input: ResolveInput & Times & Ordering & Identity): Lifecycle {
  return { states: [], milestones: [] };
}
