import path from "node:path";
import type { Correction } from "@klogline/parser/model/api/files";
import { parseZone } from "@klogline/parser/model/zone";
import { type Command, InvalidArgumentError } from "commander";
import type { Input } from "../ingest/inputs.ts";
import { durationUsOf, isoTimeOf } from "./times.ts";

const CORRECTIONS = {
  year: { help: "the year of the first entry, for times written without one", parse: parseYear },
  zone: {
    help: "for times written without a zone: Europe/Oslo, +02:00",
    parse: (text: string): Correction => ({ zone: checkedZone(text) }),
  },
  offset: { help: "added to every time, for a clock that was wrong: -1m30s", parse: parseOffset },
  anchor: { help: "the moment of capture for ages, or of boot for uptimes", parse: parseAnchor },
  node: { help: "the node that wrote the log", parse: parseNode },
};

export type CorrectionOptions = Partial<Record<keyof typeof CORRECTIONS, Correction[]>>;

export function addCorrectionOptions(command: Command): void {
  command.optionsGroup("Corrections, for every file or, as FILE=VALUE, for one; each can be repeated:");
  for (const [name, { help, parse }] of Object.entries(CORRECTIONS)) {
    command.option(`--${name} <value>`, help, (text: string, earlier: Correction[] = []) => {
      const split = text.lastIndexOf("=");
      const scope = split > 0 ? { file: text.slice(0, split) } : {};
      return [...earlier, { ...scope, ...parse(text.slice(split + 1).trim()) }];
    });
  }
}

/** FILE may be a path as it was typed. Those for one file come last, so that they win over those for all. */
export function correctionsOf(options: CorrectionOptions, inputs: Input[]): Correction[] {
  const given = Object.keys(CORRECTIONS).flatMap((name) => options[name as keyof CorrectionOptions] ?? []);
  const nameOf = (file: string): string =>
    inputs.find((input) => "path" in input && input.path === path.resolve(file))?.name ?? file;
  const scoped = given.flatMap((each) => (each.file === undefined ? [] : [{ ...each, file: nameOf(each.file) }]));
  return [...given.filter((each) => each.file === undefined), ...scoped];
}

function parseYear(text: string): Correction {
  const year = Number(text);
  if (Number.isInteger(year) && year >= 1970 && year <= 2199) return { year };
  throw new InvalidArgumentError("Expected a year from 1970 to 2199.");
}

export function checkedZone(zone: string): string {
  if (parseZone(zone)) return zone;
  throw new InvalidArgumentError("Expected a zone such as UTC, Europe/Oslo or +02:00.");
}

function parseOffset(text: string): Correction {
  const offsetUs = durationUsOf(text);
  if (offsetUs !== undefined) return { offsetUs };
  throw new InvalidArgumentError("Expected a duration with its units, such as 2h, -1m30s or 250ms.");
}

function parseAnchor(text: string): Correction {
  const anchor = isoTimeOf(text);
  if (anchor) return { anchor };
  throw new InvalidArgumentError("Expected a time such as 2025-03-14T09:30:00Z. It is UTC unless it names an offset.");
}

function parseNode(node: string): Correction {
  if (node) return { node };
  throw new InvalidArgumentError("Expected a node's name.");
}
