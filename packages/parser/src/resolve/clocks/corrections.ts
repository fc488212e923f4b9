import type { Correction } from "../../model/api/files.ts";

/** Whether the file has this name, or its path ends with it. */
export function namesFile(wanted: string, fileName: string): boolean {
  const path = wanted.replaceAll("\\", "/").replace(/^\.?\//, "");
  return fileName === path || fileName.endsWith(`/${path}`);
}

export function coversFile({ file, fileId }: Correction, { id, name }: { id: number; name: string }): boolean {
  return (fileId === undefined || fileId === id) && (file === undefined || namesFile(file, name));
}

export function coversStream({ stream }: Correction, { key }: { key: string }): boolean {
  return stream === undefined || stream === key;
}

/** All that users have set for one stream. Of two corrections that set the same thing, the later wins. */
export function correctionFor(
  corrections: readonly Correction[],
  file: { id: number; name: string },
  stream: { key: string },
): Correction {
  const merged: Correction = {};
  for (const correction of corrections) {
    if (!coversFile(correction, file) || !coversStream(correction, stream)) continue;
    const { file: _, fileId: __, stream: ___, ...settings } = correction;
    Object.assign(merged, Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)));
  }
  return merged;
}
