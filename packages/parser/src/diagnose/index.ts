import { uncapitalised } from "../kubernetes/failures/phrases.ts";
import type { Diagnosis } from "../resolve/types.ts";
import { addCallFindings } from "./calls/index.ts";
import { captureStateOf } from "./capture-state.ts";
import { findCauses } from "./causes.ts";
import { collect } from "./collect.ts";
import { absorbErrors, withoutQuoted } from "./errors/absorb.ts";
import { pastedErrors } from "./errors/excerpt.ts";
import { joinErrors } from "./errors/join.ts";
import { addLastRuns } from "./errors/last-words.ts";
import { addOwnErrors } from "./errors/own-error.ts";
import { addPastedFinding } from "./errors/pasted-finding.ts";
import { Runs } from "./errors/runs.ts";
import { writeFindings } from "./finding.ts";
import { groupFailures } from "./groups.ts";
import { aliasSymptoms } from "./ids.ts";
import { type DiagnoseInput, IncidentView } from "./incident-view.ts";
import { Names } from "./names.ts";
import { addObjectFindings } from "./object-findings.ts";
import { rank } from "./rank.ts";
import {
  keepConfirmedErrors,
  markHarmlessByLinks,
  markSuperseded,
  mergeUnnamed,
  withoutExplained,
} from "./reconcile.ts";
import { askChecks, completeRootCauses } from "./root-causes.ts";
import { persistentRun, setAsideFailures, setAsideNoise } from "./set-aside.ts";
import { Assessor, type Failure } from "./status.ts";
import { findUnrecognised, unrecognised } from "./unrecognised.ts";

function harmful(failures: Failure[]): Failure[] {
  return failures.filter(({ harmless }) => harmless === undefined);
}

/** Says what broke. docs/findings.md describes each step. */
export function diagnose(input: DiagnoseInput): Diagnosis {
  const incident = new IncidentView(input);
  const names = new Names(incident);
  const collected = collect(incident);
  const episodes = mergeUnnamed(incident, collected.episodes);
  markSuperseded(episodes);
  const assessor = new Assessor(incident, collected);
  const assessed = episodes.map((episode) => assessor.assess(episode));
  const failures = withoutExplained(assessed);
  keepConfirmedErrors(failures);
  const causes = findCauses(incident, harmful(failures));
  markHarmlessByLinks(harmful(failures), causes);

  const runs = new Runs(incident);
  addLastRuns(incident, runs, harmful(failures));
  const candidates = writeFindings(incident, names, groupFailures(incident, harmful(failures)), causes);
  const kept = new Set(failures);
  const symptoms = assessed.filter((failure) => !kept.has(failure));
  aliasSymptoms(incident, symptoms, candidates);
  addObjectFindings(incident, candidates);
  askChecks(incident, candidates);
  const calls = addCallFindings(incident, candidates, collected.explained);
  const pasted = pastedErrors(incident, runs, collected);
  joinErrors(incident, runs, candidates, collected.explained, pasted);
  absorbErrors(incident, candidates, collected.explained);
  const errors = withoutQuoted(findUnrecognised(incident, names, collected.explained), candidates);
  const unexplained = pasted.filter(({ entry }) => entry === undefined || !collected.explained[entry]);
  addPastedFinding(incident, names, unexplained, candidates, errors);
  const setAside = setAsideFailures(failures.filter(({ harmless }) => harmless));
  for (const [noise, entries] of collected.noise) {
    const run = persistentRun(incident, noise, entries);
    if (run) errors.push(unrecognised(incident, names, uncapitalised(noise.caption), run));
    else setAside.push(setAsideNoise(incident, noise, entries));
  }
  askChecks(incident, errors);
  candidates.push(...errors);
  addOwnErrors(incident, names, candidates, pasted);
  completeRootCauses(incident, candidates);
  return {
    capture: captureStateOf(input.cluster, incident.captureUs),
    findings: rank(candidates),
    calls,
    setAside: setAside.sort((a, b) => b.entries - a.entries),
  };
}
