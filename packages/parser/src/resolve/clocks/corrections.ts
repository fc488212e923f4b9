import type { Correction } from "../../model/api/files.ts";

function namesFile(wanted: string, fileName: string): boolean {
  const path = wanted.replaceAll("\\", "/").replace(/^\.?\//, "");
  return fileName === path || fileName.endsWith(`/${path}`);
}

/** All that users have set for one stream. Of two corrections that set the same thing, the later wins. */
export function correctionFor(
  corrections: readonly Correction[],
  file: { name: string },
  stream: { key: string },
): Correction {
  const merged: Correction = {};
  for (const { file: wantedFile, stream: wantedStream, ...settings } of corrections) {
    if (wantedFile !== undefined && !namesFile(wantedFile, file.name)) continue;
    if (wantedStream !== undefined && wantedStream !== stream.key) continue;
    Object.assign(merged, Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)));
  }
  return merged;
}
