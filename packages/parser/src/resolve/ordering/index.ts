import type { Ordering, ResolveInput, Times } from "../types.ts";
import { sortByTime } from "./sort-by-time.ts";

export function orderEntries({ timeUs }: ResolveInput & Times): Ordering {
  return { order: sortByTime(timeUs), copies: new Map() };
}
