import type { Shape, ShapeIndex } from "../../scan/table.ts";
import { append, groupBy } from "../group-by.ts";
import { joinByPosition } from "../patterns/join-by-position.ts";
import { maskQuoted, showHoles } from "../patterns/mask.ts";
import type { ShapeGroup } from "../patterns/shape-group.ts";
import { stableId } from "../stable-id.ts";
import type { Clusters } from "../types.ts";
import { causeOf } from "./cause.ts";
import { failureOf } from "./failure.ts";

/** Callers differ in case and in how they quote a name. */
function keyOf({ words }: ShapeGroup): string {
  return words.join(" ").toLowerCase().replace(/["'`]/g, "");
}

/** One group for each distinct cause, in an order that depends on the causes alone. */
function groupsOfCauses(shapes: Shape[]): ShapeGroup[] {
  const failures = new Map<string, ShapeIndex[]>();
  shapes.forEach((shape, index) => {
    const failure = failureOf(shape);
    if (failure !== undefined) append(failures, maskQuoted(failure), index);
  });
  return [...failures.keys()].sort().map((failure) => {
    return { family: "", site: "", reason: "", keys: null, words: causeOf(failure), shapes: failures.get(failure)! };
  });
}

/** Joins the shapes that report a failure by their innermost cause, whichever call site wrapped it. */
export function clusterErrors(shapes: Shape[]): Clusters {
  const clusterOfShape = new Int32Array(shapes.length).fill(-1);
  const clusters = Array.from(groupBy(joinByPosition(groupsOfCauses(shapes)), keyOf), ([key, equal], cluster) => {
    for (const group of equal) for (const shape of group.shapes) clusterOfShape[shape] = cluster;
    return { id: stableId(key), cause: showHoles(equal[0]!.words.join(" ")) };
  });
  return { clusters, clusterOfShape };
}
