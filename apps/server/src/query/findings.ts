import { signatureOf } from "@klogline/parser/diagnose/signature";
import type { Filters } from "@klogline/parser/model/api/filters";
import type { Citation, FindingList, FindingView, SetAsideView } from "@klogline/parser/model/api/findings";
import { isoTime } from "@klogline/parser/model/time";
import type { Finding, SetAside } from "@klogline/parser/resolve/types";
import type { EntryIndex } from "@klogline/parser/scan/table";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { fileIdOf, idOf } from "./entry-ids.ts";
import { messageOf, writtenTimeUs } from "./entry-view.ts";
import { isResourceTerm, resourcesMatching } from "./filters/by-resource.ts";
import { termsOf } from "./filters/terms.ts";
import { linksOf } from "./link-sets.ts";
import { perIndex } from "./per-index.ts";
import { linkTo, markResources, refsOf } from "./resources.ts";
import { citedLineView, rootCauseView } from "./root-cause.ts";
import { overlaps, timeBoundsOf } from "./time-ranges.ts";

const LISTED_RESOURCES = 200;
const CITED_CHARS = 2000;

function citationOf(index: IncidentIndex, entry: EntryIndex): Citation {
  return {
    entry: idOf(index, entry),
    file: index.fileName(fileIdOf(index, entry)),
    line: index.cells.line.at(entry),
    time: isoTime(writtenTimeUs(index, entry)),
    timeUs: index.cells.timeUs.at(entry),
    message: messageOf(index, entry).slice(0, CITED_CHARS),
    resourceIds: Array.from(linksOf(index, entry), (resource) => index.resourceAt(resource).id),
  };
}

function findingView(index: IncidentIndex, finding: Finding): FindingView {
  const evidence = finding.evidence.map(({ entry, caption, inferred }) => ({
    ...citationOf(index, entry),
    caption,
    inferred,
  }));
  const listed = finding.resources.slice(0, LISTED_RESOURCES);
  return {
    ...finding,
    // An end that is a cited entry's time shows as that entry wrote it.
    from: evidence.find(({ timeUs }) => timeUs === finding.fromUs)?.time ?? isoTime(finding.fromUs),
    to: evidence.findLast(({ timeUs }) => timeUs === finding.toUs)?.time ?? isoTime(finding.toUs),
    resources: refsOf(index, listed),
    links: listed.map((resource) => linkTo(index, resource)),
    signature: signatureOf(finding, (resource) => index.resourceAt(resource)),
    resourceCount: finding.resources.length,
    evidence,
    objectEvidence: finding.objectEvidence.map((cited) => citedLineView(index, cited)),
    rootCause: finding.rootCause && rootCauseView(index, finding.rootCause),
    lastLines: finding.lastLines.map((entry) => citationOf(index, entry)),
  };
}

function setAsideView(index: IncidentIndex, setAside: SetAside): SetAsideView {
  return { ...setAside, example: citationOf(index, setAside.example) };
}

/** Every finding, ranked. Citing opens a text block for each piece of evidence, so it is done once. */
export const findingViewsOf = perIndex((index) => index.findings.map((finding) => findingView(index, finding)));
export const setAsideViewsOf = perIndex((index) => index.setAside.map((setAside) => setAsideView(index, setAside)));

/** A failure that is ongoing reaches past its last entry. */
export function endUsOf({ status, toUs }: Finding): number {
  return status === "ongoing" ? Number.POSITIVE_INFINITY : toUs;
}

export function findingList(index: IncidentIndex, filters: Filters): FindingList {
  const bounds = timeBoundsOf(index, filters);
  const resourceTests = termsOf(filters)
    .filter(isResourceTerm)
    .map((term) => {
      const marked = markResources(index, resourcesMatching(index, term, filters.related === true));
      const isMarked = (resource: number): boolean => marked[resource] === 1;
      // Excluding one of forty replicas leaves their finding standing.
      return ({ resources }: Finding): boolean =>
        term.negated ? resources.length === 0 || !resources.every(isMarked) : resources.some(isMarked);
    });
  const isTouched = (finding: Finding): boolean =>
    overlaps(bounds, finding.fromUs, endUsOf(finding)) && resourceTests.every((test) => test(finding));
  return {
    capture: index.capture,
    findings: findingViewsOf(index).filter((_, rank) => isTouched(index.findings[rank]!)),
    total: index.findings.length,
    setAside: setAsideViewsOf(index).filter(({ fromUs, toUs }) => overlaps(bounds, fromUs, toUs)),
  };
}
