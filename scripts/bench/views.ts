import type { Incident } from "../../packages/parser/src/model/api/incidents.ts";
import { seededRandom } from "./measure.ts";
import type { Query, Server } from "./server.ts";

export const PANELS = ["entries", "histogram", "lanes", "facets", "clusters"] as const;
export type Panel = (typeof PANELS)[number];

export interface Click {
  panel: Panel;
  query: Query;
}

const RESOURCE_FACETS = ["node", "pod", "volume"];

/** Gives an endless series of requests, each for one panel under a new mix of resource, level and time filters. */
export async function randomClicks(server: Server, incident: Incident, seed: number): Promise<() => Click> {
  const random = seededRandom(seed);
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)]!;
  const resources: Query[][] = [[{}]];
  for (const facet of RESOURCE_FACETS) {
    const { values } = await server.read(incident.id, "facets", { facet, limit: "500" });
    if (values.length > 0)
      resources.push(values.map(({ value }) => ({ [facet]: value, related: pick(["true", "false"]) })));
  }
  const { fromUs, toUs } = incident.summary!.range!;
  let count = 0;
  return () => {
    const panel = PANELS[count++ % PANELS.length]!;
    const query = { ...pick(pick(resources)) };
    if (random() < 0.5) query.level = pick(["info", "warning", "error"]);
    if (random() < 0.5) {
      const [from, to] = [random(), random()]
        .sort()
        .map((share) => String(Math.round(fromUs + share * (toUs - fromUs))));
      Object.assign(query, { from, to });
    }
    if (panel === "facets") query.facet = pick([...RESOURCE_FACETS, "namespace", "component", "level"]);
    return { panel, query };
  };
}
