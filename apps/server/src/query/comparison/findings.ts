import { stableName } from "@klogline/parser/kubernetes/changes/comparable";
import type { ComparedFinding, Comparison } from "@klogline/parser/model/api/comparison";
import type { Filters } from "@klogline/parser/model/api/filters";
import type { ResourceName } from "@klogline/parser/model/resource";
import type { Finding } from "@klogline/parser/resolve/types";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { findingList } from "../findings.ts";

const WORD = /[\w.-]+/g;

export interface ProfiledFinding extends ComparedFinding {
  /** Its kind, and its root cause's kind, object, field and value. For an unrecognised error, its words. */
  failure: string;
  /** What it hit, by names that are the same in every run. */
  subjects: Pick<ResourceName, "namespace" | "name">[];
  /** KIND/NAMESPACE/NAME of the object at fault. */
  blamed: string | null;
}

/** Gives a namespace's part in a key. */
export type NamespaceKey = (namespace: string | null) => string;

export function profiledFindings(index: IncidentIndex, filters: Filters): ProfiledFinding[] {
  const listed = new Set(findingList(index, filters).findings.map(({ id }) => id));
  return index.findings
    .filter(({ id }) => listed.has(id))
    .map((finding) => {
      const { id, kind, title, severity, current, rootCause, evidence } = finding;
      const [cited] = evidence.flatMap(({ entry }) => index.clusters[index.columns.cluster[entry]!] ?? []);
      const found = kind === "unrecognised" ? cited?.cause : rootCause?.found;
      const cause = [rootCause?.kind, blamedName(rootCause?.resource ?? ""), rootCause?.field, found];
      return {
        ...{ id, title, severity, current, cause: rootCause?.text ?? null },
        failure: JSON.stringify([kind, ...cause.map((text) => text?.replace(WORD, withoutNumber))]),
        subjects: subjectsOf(index, finding),
        blamed: rootCause?.resource ?? null,
      };
    });
}

/** Without the namespace, which a test run may have to itself. */
function blamedName(ref: string): string {
  const parts = ref.split("/");
  return stableName(parts[0]!, parts.at(-1)!);
}

/** Ids, addresses and times differ from run to run. */
function withoutNumber(word: string): string {
  return /\d/.test(word) ? "" : word;
}

/** A pod's node and volumes are wherever it happened to run, so they count only in a finding about nothing else. */
function subjectsOf({ resources }: IncidentIndex, finding: Finding): ProfiledFinding["subjects"] {
  const all = finding.resources.map((at) => resources[resources[at]!.owner ?? at]!);
  const placed = all.filter(({ kind }) => kind !== "node" && kind !== "volume" && kind !== "namespace");
  const names = (placed.length > 0 ? placed : all).map(({ kind, namespace, name }) => ({
    namespace,
    name: stableName(kind, kind === "pod" ? name.replace(/-\d{1,4}$/, "") : name),
  }));
  return [...new Map(names.map((each) => [`${each.namespace}/${each.name}`, each])).values()];
}

/** A finding is new unless the baseline has the same failure on all that it hit, and has not recovered where it has not. */
export function compareFindings(
  good: ProfiledFinding[],
  bad: ProfiledFinding[],
  namespaceKey: NamespaceKey,
): Pick<Comparison, "newFindings" | "backgroundFindings"> {
  const keysOf = ({ subjects }: ProfiledFinding): string[] =>
    subjects.map(({ namespace, name }) => `${namespaceKey(namespace)}/${name}`);
  const isBackground = (finding: ProfiledFinding): boolean => {
    const alike = good.filter(({ failure, current }) => failure === finding.failure && (current || !finding.current));
    const hit = new Set(alike.flatMap(keysOf));
    return alike.length > 0 && keysOf(finding).every((key) => hit.has(key));
  };
  const rowOf = ({ failure, subjects, blamed, ...row }: ProfiledFinding): ComparedFinding => row;
  return {
    newFindings: bad.filter((finding) => !isBackground(finding)).map(rowOf),
    backgroundFindings: bad.filter(isBackground).map(rowOf),
  };
}
