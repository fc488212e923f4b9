import { formatBytes } from "@klogline/parser/model/bytes";
import { ProblemError } from "./problem.ts";

const MIB = 2 ** 20;
const GIB = 2 ** 30;

/** Each limit's flag has a twin in the environment: --max-files is KLOGLINE_MAX_FILES. */
export const LIMITS = {
  maxUpload: { flag: "--max-upload", unit: "size", standard: 4 * GIB, of: "one upload" },
  maxUnpacked: { flag: "--max-unpacked", unit: "size", standard: 16 * GIB, of: "the files of one import, unpacked" },
  maxFiles: { flag: "--max-files", unit: "count", standard: 50_000, of: "the number of files in one import" },
  maxEntries: { flag: "--max-entries", unit: "count", standard: 30_000_000, of: "the entries of one incident" },
  maxDepth: { flag: "--max-depth", unit: "count", standard: 3, of: "archives within archives" },
  maxLine: { flag: "--max-line", unit: "size", standard: 256 * MIB, of: "one line or JSON document" },
  maxRegexSeconds: { flag: "--max-regex-seconds", unit: "count", standard: 10, of: "a regular expression's search" },
} as const;

export type LimitName = keyof typeof LIMITS;
/** Sizes are in bytes. */
export type Limits = Record<LimitName, number>;
export type ImportLimits = Omit<Limits, "maxUpload" | "maxRegexSeconds">;

export function formatLimit(name: LimitName, value: number): string {
  return LIMITS[name].unit === "size" ? formatBytes(value) : value.toLocaleString("en-US");
}

export function variableOf(flag: string): string {
  return `KLOGLINE_${flag.slice(2).replaceAll("-", "_").toUpperCase()}`;
}

export function pastLimit(name: LimitName, value: number, advice = ""): ProblemError {
  const { flag, of } = LIMITS[name];
  const message = `Past the limit of ${formatLimit(name, value)} for ${of}. Raise it with ${flag} or ${variableOf(flag)}.`;
  return new ProblemError(413, "past-limit", `${message} ${advice}`.trim());
}
