import type { Shape } from "../../scan/table.ts";
import { stableId } from "../stable-id.ts";
import type { Clusters } from "../types.ts";
import { causeOf } from "./cause.ts";
import { failureOf } from "./failure.ts";

/** Callers differ in case and in how they quote a name. */
function keyOf(cause: string): string {
  return cause.toLowerCase().replace(/["'`]/g, "");
}

/** Joins the shapes that tell of a failure by their innermost cause, whichever call site wrapped it. */
export function clusterErrors(shapes: Shape[]): Clusters {
  const keyOfFailure = new Map<string, string>();
  const causeOfKey = new Map<string, string>();
  const keys = shapes.map((shape) => {
    const failure = failureOf(shape);
    if (failure === undefined) return undefined;
    if (!keyOfFailure.has(failure)) {
      const cause = causeOf(failure);
      const key = keyOf(cause);
      keyOfFailure.set(failure, key);
      if (cause > (causeOfKey.get(key) ?? "")) causeOfKey.set(key, cause);
    }
    return keyOfFailure.get(failure);
  });
  const positions = new Map([...causeOfKey.keys()].sort().map((key, position) => [key, position]));
  return {
    clusters: Array.from(positions.keys(), (key) => ({ id: stableId(key), cause: causeOfKey.get(key)! })),
    clusterOfShape: Int32Array.from(keys, (key) => (key === undefined ? -1 : positions.get(key)!)),
  };
}
