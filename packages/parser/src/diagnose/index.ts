import type { Diagnosis } from "../resolve/types.ts";
import { findCauses } from "./causes.ts";
import { writeFindings } from "./finding.ts";
import { gather } from "./gather.ts";
import { groupCases } from "./groups.ts";
import { type DiagnoseInput, IncidentView } from "./incident-view.ts";
import { type Case, Judge } from "./judge.ts";
import { addLastWords } from "./last-words.ts";
import { Names } from "./names.ts";
import { rank } from "./rank.ts";
import { markOvertaken, raiseImplicated, unlinkRestated, withoutEchoes, withoutExplained } from "./reconcile.ts";
import { persistentRun, setAsideCases, setAsideNoise } from "./set-aside.ts";
import { findUnrecognised, unrecognised } from "./unrecognised.ts";

const NO_HARM_FOLLOWED = "It is ordinary, and no failure followed from it.";

/** Says what broke. docs/findings.md describes each step. */
export function diagnose(input: DiagnoseInput): Diagnosis {
  const incident = new IncidentView(input);
  const names = new Names(incident);
  const gathered = gather(incident);
  const episodes = withoutEchoes(incident, gathered.episodes);
  markOvertaken(episodes);
  addLastWords(incident, episodes, gathered.claimed);
  const judge = new Judge(incident, gathered);
  const cases = withoutExplained(episodes.map((episode) => judge.judge(episode)));
  raiseImplicated(cases);
  const causes = findCauses(
    incident,
    cases.filter(({ tolerance }) => tolerance === undefined),
  );

  const restated = unlinkRestated(causes);

  const withEffects = new Set([...causes.values()].flat());
  const harmful: Case[] = [];
  const harmless: [Case, string][] = [];
  for (const each of cases) {
    if (restated.has(each)) continue;
    const isIdle = each.episode.kind.needsEffect && !withEffects.has(each);
    const reason = isIdle ? NO_HARM_FOLLOWED : each.tolerance?.reason;
    if (reason === undefined) harmful.push(each);
    else harmless.push([each, reason]);
  }

  const contenders = writeFindings(incident, names, groupCases(incident, harmful), causes);
  contenders.push(...findUnrecognised(incident, names, gathered.claimed));
  const setAside = setAsideCases(harmless);
  for (const [rule, entries] of gathered.noise) {
    const run = persistentRun(incident, rule, entries);
    if (run)
      contenders.push(
        unrecognised(
          incident,
          names,
          rule.title.replace(/^./, (first) => first.toLowerCase()),
          run,
        ),
      );
    else setAside.push(setAsideNoise(incident, rule, entries));
  }
  return { findings: rank(contenders), setAside: setAside.sort((a, b) => b.entries - a.entries) };
}
