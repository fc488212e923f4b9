import { LevelCode } from "../../model/entry.ts";
import type { IncidentView } from "../incident-view.ts";
import type { Candidate } from "../rank.ts";
import { idOfCause } from "../unrecognised.ts";
import { levelOf } from "./logged-error.ts";
import { captionOf } from "./own-error.ts";
import { isQuotedIn } from "./shorten.ts";
import { givesReason } from "./weight.ts";

/** Leaves out the findings of `errors` whose cause a known finding quotes, such as the Events beside a bad condition. */
export function withoutQuoted(errors: Candidate[], known: Candidate[]): Candidate[] {
  return errors.filter(({ finding, failure }) => {
    const { cause = "" } = failure;
    const holder = givesReason(cause) ? known.find((each) => isQuotedIn(each.finding.title, cause)) : undefined;
    if (holder) holder.aliases = [...(holder.aliases ?? []), finding.id];
    return holder === undefined;
  });
}

/** Makes the error behind a finding part of its evidence, so that it is no finding of its own. */
export function absorbErrors(incident: IncidentView, candidates: Candidate[], explained: Uint8Array): void {
  const { table, timeUs, clusters, clusterOfShape } = incident.input;
  for (const candidate of candidates) {
    const { finding, error, accountsFor = [] } = candidate;
    if (error === undefined) continue;
    finding.unknowns = [];
    const { entry } = error;
    if (entry === undefined) continue;
    const absorbed = [entry, ...accountsFor];
    for (const each of absorbed) explained[each] = 1;
    const failing = absorbed.filter((each) => levelOf(incident, each) >= LevelCode.error);
    const causes = new Set(failing.flatMap((each) => clusters[clusterOfShape[table.shape[each]!]!]?.cause ?? []));
    candidate.aliases = [...(candidate.aliases ?? []), ...Array.from(causes, idOfCause)];
    if (finding.evidence.some((cited) => cited.entry === entry)) continue;
    finding.evidence.push({ entry, caption: captionOf(error), inferred: error.role === "related" });
    finding.evidence.sort((a, b) => timeUs[a.entry]! - timeUs[b.entry]! || a.entry - b.entry);
  }
}
