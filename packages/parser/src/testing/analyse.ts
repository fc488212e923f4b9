import { diagnose } from "../diagnose/index.ts";
import { BUILT_IN } from "../kubernetes/catalogue.ts";
import type { Correction } from "../model/api/files.ts";
import { groupShapes } from "../resolve/group-shapes.ts";
import { resolve } from "../resolve/resolve.ts";
import { scanTexts } from "./scan-texts.ts";

/** Both phases, on texts by file name. */
export function analyse(
  texts: Record<string, string>,
  { corrections = [] as Correction[], nowUs = Date.UTC(2026, 11, 20) * 1000, catalogue = BUILT_IN } = {},
) {
  const { table, ...text } = scanTexts(texts, { catalogue });
  const resolved = { ...resolve({ table, corrections, nowUs }), ...groupShapes(table.shapes) };
  return { ...text, ...resolved, ...diagnose({ ...resolved, ...text }) };
}
