import type { Diagnosis } from "../types.ts";
import { findCauses } from "./causes.ts";
import { writeFindings } from "./finding.ts";
import { gather } from "./gather.ts";
import { groupCases } from "./groups.ts";
import { type Case, Judge } from "./judge.ts";
import { addLastWords } from "./last-words.ts";
import { Names } from "./names.ts";
import { rank } from "./rank.ts";
import { markOvertaken, raiseImplicated, unlinkRestated, withoutEchoes, withoutExplained } from "./reconcile.ts";
import { type DiagnoseInput, Scene } from "./scene.ts";
import { persistentRun, setAsideCases, setAsideNoise } from "./set-aside.ts";
import { findUnrecognised, unrecognised } from "./unrecognised.ts";

const NO_HARM_FOLLOWED = "It is ordinary, and no failure followed from it.";

/** Says what broke. docs/findings.md describes each step. */
export function diagnose(input: DiagnoseInput): Diagnosis {
  const scene = new Scene(input);
  const names = new Names(scene);
  const gathered = gather(scene);
  const episodes = withoutEchoes(scene, gathered.episodes);
  markOvertaken(episodes);
  addLastWords(scene, episodes, gathered.claimed);
  const judge = new Judge(scene, gathered);
  const cases = withoutExplained(episodes.map((episode) => judge.judge(episode)));
  raiseImplicated(cases);
  const causes = findCauses(
    scene,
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

  const contenders = writeFindings(scene, names, groupCases(scene, harmful), causes);
  contenders.push(...findUnrecognised(scene, names, gathered.claimed));
  const setAside = setAsideCases(harmless);
  for (const [rule, entries] of gathered.noise) {
    const run = persistentRun(scene, rule, entries);
    if (run)
      contenders.push(
        unrecognised(
          scene,
          names,
          rule.title.replace(/^./, (first) => first.toLowerCase()),
          run,
        ),
      );
    else setAside.push(setAsideNoise(scene, rule, entries));
  }
  return { findings: rank(contenders), setAside: setAside.sort((a, b) => b.entries - a.entries) };
}
