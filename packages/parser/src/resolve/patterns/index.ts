import type { Shape } from "../../scan/table.ts";
import { rankTexts, stableId } from "../stable-id.ts";
import type { Patterns } from "../types.ts";

export function minePatterns(shapes: Shape[]): Patterns {
  const ranks = rankTexts(shapes.map((shape) => shape.text));
  const sites = new Map(shapes.map((shape) => [shape.text, shape.site]));
  return {
    patterns: [...ranks.keys()].map((template) => ({ id: stableId(template), template, site: sites.get(template)! })),
    patternOfShape: Uint32Array.from(shapes, (shape) => ranks.get(shape.text)!),
  };
}
