import { FAILURE_RULES } from "../../rules/failures/index.ts";
import { signalsOf } from "../../rules/signals.ts";
import { listAt } from "../../scan/lists.ts";
import type { Diagnosis, Finding, Resolution, ResolveInput } from "../types.ts";

export type DiagnoseInput = ResolveInput & Omit<Resolution, keyof Diagnosis>;

/** Says what broke. */
export function diagnose({ table, order, timeUs, links }: DiagnoseInput): Diagnosis {
  const signals = signalsOf(table, FAILURE_RULES);
  const entries = order.filter((entry) => listAt(table.signalLists, entry).some((signal) => signals[signal]));
  const [first] = entries;
  if (first === undefined) return { findings: [], setAside: [] };
  const finding: Finding = {
    id: "crashloop-backoff",
    kind: "crashloop-backoff",
    title: "A container keeps crashing",
    outcome: null,
    severity: "major",
    status: "unknown",
    fromUs: timeUs[first]!,
    toUs: timeUs[entries.at(-1)!]!,
    attempts: entries.length,
    resources: [...listAt(links, first)],
    evidence: [{ entry: first, caption: "Restart backed off", inferred: false }],
    causes: [],
    effects: [],
    unknowns: [],
    nextSteps: [],
  };
  return { findings: [finding], setAside: [] };
}
