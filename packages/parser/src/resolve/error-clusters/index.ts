import { LevelCode } from "../../model/entry.ts";
import type { Shape } from "../../scan/table.ts";
import { rankTexts, stableId } from "../stable-id.ts";
import type { Clusters } from "../types.ts";

function causeOf({ level, text }: Shape): string | undefined {
  if (level < LevelCode.error && !/\bfailed\b/i.test(text)) return undefined;
  return text
    .split(": ")
    .at(-1)!
    .replace(/["\]]+$/, "");
}

/** Joins the shapes that tell of a failure by their innermost cause. */
export function clusterErrors(shapes: Shape[]): Clusters {
  const causes = shapes.map(causeOf);
  const ranks = rankTexts(causes.filter((cause) => cause !== undefined));
  return {
    clusters: [...ranks.keys()].map((cause) => ({ id: stableId(cause), cause })),
    clusterOfShape: Int32Array.from(causes, (cause) => (cause === undefined ? -1 : ranks.get(cause)!)),
  };
}
