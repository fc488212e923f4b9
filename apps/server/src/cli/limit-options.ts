import { formatBytes } from "@klogline/parser/model/bytes";
import { type Command, InvalidArgumentError, Option } from "commander";
import { LIMITS, type LimitName, variableOf } from "../limits.ts";

export const IMPORT_LIMITS: LimitName[] = ["maxUnpacked", "maxFiles", "maxEntries", "maxDepth", "maxLine"];
export const SERVER_LIMITS: LimitName[] = ["maxUpload", ...IMPORT_LIMITS, "maxRegexSeconds"];

export function addLimitOptions(command: Command, names: LimitName[]): void {
  command.optionsGroup("Limits:");
  for (const name of names) {
    const { flag, unit, standard, of } = LIMITS[name];
    const isSize = unit === "size";
    const option = new Option(`${flag} <${isSize ? "size" : "n"}>`, `for ${of}`).env(variableOf(flag));
    command.addOption(
      option.argParser(isSize ? parseSize : parseCount).default(standard, isSize ? formatBytes(standard) : undefined),
    );
  }
}

/** K, KB and KiB all mean 1024 bytes. */
export function parseSize(text: string): number {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?) ?(?:([kmgt])i?)?b?$/i.exec(text.trim()) ?? [];
  const bytes = Math.floor(Number(amount) * 1024 ** ["", "k", "m", "g", "t"].indexOf(unit.toLowerCase()));
  if (!(bytes > 0)) throw new InvalidArgumentError("Expected a size, such as 500MiB or 8GiB.");
  return bytes;
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text.trim())) throw new InvalidArgumentError("Expected a whole number, 1 or more.");
  return Number(text);
}
