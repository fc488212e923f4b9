import { bisect } from "../model/bisect.ts";

/** The position of the first item for which `isPast` holds, given that it holds for all after it. */
export function firstWhere<T>(items: T[], isPast: (item: T) => boolean): number {
  return bisect(items.length, (at) => isPast(items[at]!));
}
