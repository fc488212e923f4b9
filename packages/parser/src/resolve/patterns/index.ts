import { type Shape, SLOT } from "../../scan/table.ts";
import { groupBy } from "../group-by.ts";
import { stableId } from "../stable-id.ts";
import type { Patterns } from "../types.ts";
import { joinByPosition } from "./join-by-position.ts";
import { joinBySite } from "./join-by-site.ts";
import { showHoles } from "./mask.ts";
import { groupsOf, type ShapeGroup } from "./shape-group.ts";

function join(family: ShapeGroup[]): ShapeGroup[] {
  if (family.length === 1) return family;
  const joined = joinByPosition(family);
  return family[0]!.site === "" ? joined : joinBySite(joined);
}

function templateOf({ words, keys, reason }: ShapeGroup): string {
  const message = showHoles(words.join(" "));
  if (keys === null) return message;
  const pairs = keys.map((key) => (key === "reason" && reason !== "" ? ` reason="${reason}"` : ` ${key}=${SLOT}`));
  return `"${message}"${pairs.join("")}`;
}

/** Gives each shape one pattern. The result depends on the set of shapes alone, not on their order or number. */
export function minePatterns(shapes: Shape[]): Patterns {
  const groups = [...groupBy(groupsOf(shapes), (group) => group.family).values()].flatMap(join);
  const patternOfShape = new Uint32Array(shapes.length);
  // A call site's line moves from release to release, so equal templates are one pattern whatever their sites.
  const patterns = Array.from(groupBy(groups, templateOf), ([template, equal], pattern) => {
    for (const group of equal) for (const shape of group.shapes) patternOfShape[shape] = pattern;
    return { id: stableId(template), template, site: equal.find(({ site }) => site !== "")?.site ?? "" };
  });
  return { patterns, patternOfShape };
}
