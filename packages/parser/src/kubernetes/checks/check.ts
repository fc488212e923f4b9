import type { NextStep, Severity } from "../../model/api/findings.ts";
import type { CitedLine, RootCause } from "../../model/root-cause.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { ClusterObject } from "../cluster/cluster-object.ts";
import type { Facts, Named } from "../failures/failure-kind.ts";
import type { Wording } from "../wordings/wording.ts";

/** A finding as checks see it. Where it has several subjects, the single ones are those of the worst. */
export interface Failure
  extends Pick<Facts, "ongoing" | "values" | "pod" | "node" | "volume" | "workload" | "cause" | "lastWords"> {
  /** The finding's slug. */
  kind: string;
  fromUs: number;
  toUs: number;
  /** The object that fails, if the incident holds it. */
  object: ClusterObject | undefined;
  /** The first line of each of its signs. With a wording, the lines that it matched, as a sign or as context. */
  lines(wording?: Wording): CitedLine[];
  /** What its signs say, with real values, the latest first. Only a finding of a failure kind has signs. */
  messages?(): string[];
}

export interface LoggedLine extends Pick<CitedLine, "fileId" | "line"> {
  message: string;
  /** Where the log's name or header says. */
  container: string | undefined;
  /** It is among the last few entries of its log. */
  isNearEnd: boolean;
}

export interface PodLogs {
  /** The last matches in each of a pod's logs, the latest first. The cue must not depend on words with a digit. */
  search(pod: Named | undefined, cue: RegExp): LoggedLine[];
}

/** A root cause, with the read-only commands that fit it. They come before the finding's own. */
export interface Cause extends RootCause {
  nextSteps?: (NextStep | undefined)[];
}

/** An incident's files, by name. */
export type Files = Record<string, string>;

export interface Example<Expected> {
  broken: Files;
  /** Some of the fields that `broken` must give. */
  gives: Expected;
  /** As like `broken` as can be, without this fault. */
  sound: Files;
}

/** Finds the root cause of a failure. */
export interface Check {
  /** Unique, in kebab case. */
  id: string;
  /** The slugs of the findings that it is asked about. */
  explains: string[];
  /** A pure function. A wrong cause is worse than none, so it gives undefined unless the evidence is there. */
  run(failure: Failure, cluster: Cluster, logs: PodLogs): Cause | undefined;
  examples: Example<Partial<RootCause>>[];
}

/** A failure that an object's state shows, and no log line reports. */
export interface ObjectFailure {
  object: ClusterObject;
  /** One sentence, without a full stop. */
  title: string;
  /** The fields that show it. */
  evidence: CitedLine[];
  /** Replaces the check's. */
  severity?: Severity | undefined;
  /** When it began, and when it ended. Without `toUs` it is ongoing. */
  fromUs?: number | undefined;
  toUs?: number | undefined;
  /** The pods, nodes and workloads that it harms, besides `object`. */
  affects?: ClusterObject[] | undefined;
  /** Without it, the checks that explain this slug are asked. */
  rootCause?: RootCause | undefined;
  /** Of the failures that `find` was given, those that led to it and those that it led to. Causes rank first. */
  causes?: Failure[] | undefined;
  effects?: Failure[] | undefined;
  nextSteps?: (NextStep | undefined)[] | undefined;
}

/** Raises findings from objects alone. */
export interface ObjectCheck {
  /** The findings' `kind`. */
  slug: string;
  /** What is wrong, as a heading. */
  name: string;
  severity: Severity;
  /** A pure function. `failures` are those of the logs and of earlier object checks, so that none is reported twice. */
  find(cluster: Cluster, failures: Failure[]): ObjectFailure[];
  examples: Example<{ title: string; severity?: Severity; rootCause?: Partial<RootCause> }>[];
}
