import type { Correction } from "@klogline/parser/model/api/files";
import { ProblemError } from "../problem.ts";

const SETTINGS = ["year", "zone", "offsetUs", "anchor", "node"] as const;
type Setting = (typeof SETTINGS)[number];

function keyOf({ file, fileId, stream }: Correction, setting: Setting): string {
  return JSON.stringify([file, fileId, stream, setting]);
}

function settingsOf(correction: Correction): Setting[] {
  return SETTINGS.filter((setting) => correction[setting] !== undefined);
}

/** What is set for each scope. */
function valuesOf(corrections: Correction[]): Map<string, string | number | undefined> {
  return new Map(
    corrections.flatMap((each) => settingsOf(each).map((setting) => [keyOf(each, setting), each[setting]])),
  );
}

function keeping(corrections: Correction[], keeps: (key: string) => boolean): Correction[] {
  return corrections.flatMap((correction) => {
    const kept = { ...correction };
    for (const setting of SETTINGS) if (!keeps(keyOf(correction, setting))) delete kept[setting];
    return settingsOf(kept).length > 0 ? [kept] : [];
  });
}

/** Applies to `current` what `wanted` changes in `previous`. Refuses if someone else has changed the same setting. */
export function mergeCorrections(previous: Correction[], wanted: Correction[], current: Correction[]): Correction[] {
  if (JSON.stringify(previous) === JSON.stringify(current)) return wanted;
  const [before, ours, theirs] = [valuesOf(previous), valuesOf(wanted), valuesOf(current)];
  const isOurChange = (key: string): boolean => ours.get(key) !== before.get(key);
  for (const correction of [...wanted, ...previous]) {
    for (const setting of settingsOf(correction)) {
      const key = keyOf(correction, setting);
      const value = theirs.get(key);
      if (!isOurChange(key) || value === before.get(key) || value === ours.get(key)) continue;
      const what = `the ${setting === "offsetUs" ? "offset" : setting} of ${correction.file ?? "all files"}`;
      const shown = setting === "offsetUs" ? `${Number(value) / 1e6} s` : value;
      const change = value === undefined ? `removed the correction of ${what}` : `set ${what} to ${shown}`;
      throw new ProblemError(409, "edit-conflict", `Someone else has ${change} meanwhile. Your change was not made.`);
    }
  }
  return [...keeping(current, (key) => !isOurChange(key)), ...keeping(wanted, isOurChange)];
}
