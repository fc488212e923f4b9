import type { Shape } from "../scan/table.ts";
import { clusterErrors } from "./error-clusters/index.ts";
import { minePatterns } from "./patterns/index.ts";
import type { Clusters, Patterns } from "./types.ts";

export type Grouping = Patterns & Clusters;

/** The part of resolving that needs only the shapes, and so can be done on another thread. */
export function groupShapes(shapes: Shape[]): Grouping {
  return { ...minePatterns(shapes), ...clusterErrors(shapes) };
}
