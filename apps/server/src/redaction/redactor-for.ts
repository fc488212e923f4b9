import { workloadOf } from "@klogline/parser/kubernetes/cluster/relations";
import { resourceNameOf } from "@klogline/parser/kubernetes/cluster/resources";
import type { RedactionOptions } from "@klogline/parser/model/api/shares";
import type { ResourceName } from "@klogline/parser/model/resource";
import { Redactor, type Subject } from "@klogline/parser/redact/redactor";
import type { IncidentIndex } from "../store/incident/incident-index.ts";

/** What is redacted beside an incident's files. */
export interface Extras {
  /** Its title, notes and view. */
  texts: string[];
  /** Its id and its links' tokens, which a note may quote. */
  withheld: string[];
}

/** A stream's key has a line each for its section, its clock, its host, and then its other names. */
export function partsOfKey(key: string): { section: string; names: string[]; host: string } {
  const [section = "", ...names] = key.split("\n");
  return { section, names, host: names[1] ?? "" };
}

export function readFileIds(index: IncidentIndex): number[] {
  return index.files.flatMap(({ receipt }) => (receipt.skipped === null ? [receipt.id] : []));
}

/** An object that no entry names is no resource. A ReplicaSet or a Job is left to the name of its owner, which it starts with. */
function namesOfObjects({ cluster }: IncidentIndex): ResourceName[] {
  return cluster.everSeen
    .filter(({ name }) => name !== "")
    .map((object) => resourceNameOf(object.is("ReplicaSet", "Job") ? workloadOf(cluster, object) : object));
}

/** `textOf` gives a file's text, or the part of it to learn from. */
export function subjectOf(
  index: IncidentIndex,
  extras: Extras,
  textOf = (fileId: number): Iterable<string> => index.textOf(fileId),
): Subject {
  const receipts = index.files.map(({ receipt }) => receipt);
  const hosts = receipts.flatMap(({ streams }) => streams.map(({ key }) => partsOfKey(key).host)).filter(Boolean);
  const labels = [...receipts.map(({ name }) => name), ...extras.texts].map((text) => `${text}\n`);
  const texts = [labels, ...readFileIds(index).map(textOf)];
  const resources = [...index.resources, ...namesOfObjects(index)];
  return { resources, hosts, texts, withheld: extras.withheld };
}

/** A name gets one pseudonym in all the subjects. */
export function redactorFor(subjects: Subject[], options: RedactionOptions): Redactor {
  const all = {
    resources: subjects.flatMap(({ resources }) => resources),
    hosts: subjects.flatMap(({ hosts }) => hosts),
    texts: subjects.flatMap(({ texts }) => [...texts]),
    withheld: subjects.flatMap(({ withheld }) => withheld),
  };
  return new Redactor(all, options);
}
