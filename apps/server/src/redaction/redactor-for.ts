import type { RedactionOptions } from "@klogline/parser/model/api/shares";
import { Redactor } from "@klogline/parser/redact/redactor";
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

/** `textOf` gives a file's text, or the part of it to learn from. */
export function redactorFor(
  index: IncidentIndex,
  options: RedactionOptions,
  extras: Extras,
  textOf = (fileId: number): Iterable<string> => index.textOf(fileId),
): Redactor {
  const receipts = index.files.map(({ receipt }) => receipt);
  const hosts = receipts.flatMap(({ streams }) => streams.map(({ key }) => partsOfKey(key).host)).filter(Boolean);
  const labels = [...receipts.map(({ name }) => name), ...extras.texts].map((text) => `${text}\n`);
  const texts = [labels, ...readFileIds(index).map(textOf)];
  return new Redactor({ resources: index.resources, hosts, texts, withheld: extras.withheld }, options);
}
