import { REDACTION_CATEGORIES, type RedactionOptions, type RedactionPreview } from "@klogline/parser/model/api/shares";
import { applyEdits, type Category, type Edit } from "@klogline/parser/redact/edit";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { type Extras, readFileIds, redactorFor, subjectOf } from "./redactor-for.ts";

const SAMPLE_LENGTH = 6 << 20;
const MAX_FILES = 1000;
const MAX_EXAMPLES = 5;
/** Only the first edits of a category are looked at for examples, since most repeat them. */
const MAX_TRIES = 5000;
const LEAD_LENGTH = 32;
const LONGEST_EXAMPLE = 120;

type Tally = RedactionPreview["categories"][number];

/** The start of each file. Small files leave their share to the large ones. */
function sampleOf(index: IncidentIndex): { texts: Map<number, string[]>; partial: boolean } {
  const all = readFileIds(index);
  const step = Math.ceil(all.length / MAX_FILES);
  const bytesOf = (id: number): number => index.files[id - 1]!.receipt.bytes;
  const ids = all.filter((_, at) => at % step === 0).sort((a, b) => bytesOf(a) - bytesOf(b));
  const texts = new Map<number, string[]>();
  let [left, partial] = [SAMPLE_LENGTH, step > 1];
  ids.forEach((id, at) => {
    const pieces: string[] = [];
    let room = Math.floor(left / (ids.length - at));
    for (const piece of index.textOf(id)) {
      const taken = piece.length <= room ? piece : piece.slice(0, piece.lastIndexOf("\n", room) + 1 || room);
      pieces.push(taken);
      room -= taken.length;
      left -= taken.length;
      if (taken.length === piece.length) continue;
      partial = true;
      break;
    }
    texts.set(id, pieces);
  });
  return { texts, partial };
}

/** The whole name that an edit is part of. A credential is shown by what leads to it and its first characters. */
function exampleAt(text: string, edits: Edit[], at: number): Tally["examples"][number] {
  const { start, end, category, text: replacement } = edits[at]!;
  if (category === "credentials") {
    const from = Math.max(0, start - LEAD_LENGTH, edits[at - 1]?.end ?? 0);
    const lead = /(?:[\w-]+[^\w\n]{1,6})?$/.exec(text.slice(from, start))![0];
    const shown = text.slice(start, start + Math.min(4, Math.floor((end - start) / 4)));
    return { before: `${lead}${shown}…`, after: lead + replacement };
  }
  const first = start - /(?:(?<![\\%\w])[A-Za-z\d-]+-)?$/.exec(text.slice(Math.max(0, start - 60), start))![0].length;
  const last = end + /^[A-Za-z\d-]*/.exec(text.slice(end, end + 60))![0].length;
  const within = edits.slice(Math.max(0, at - 30), at + 30).filter((edit) => edit.end > first && edit.start < last);
  const [from, to] = [Math.min(first, within[0]!.start), Math.max(last, within.at(-1)!.end)];
  const [before, after] = [text.slice(from, to), applyEdits(text, within, from, to)];
  return { before: before.slice(0, LONGEST_EXAMPLE), after: after.slice(0, LONGEST_EXAMPLE) };
}

/** Redacts in the order in which a copy is made, so that a whole preview shows the copy's own pseudonyms. */
export function previewRedaction(index: IncidentIndex, options: RedactionOptions, extras: Extras): RedactionPreview {
  const { texts, partial } = sampleOf(index);
  const redactor = redactorFor([subjectOf(index, extras, (id) => texts.get(id) ?? [])], options);
  const tallies = new Map<Category, Tally>(
    [...REDACTION_CATEGORIES, "terms" as const].map((category) => [
      category,
      { category, replacements: 0, examples: [] },
    ]),
  );
  const count = (text: string, edits: Edit[]): void =>
    edits.forEach((edit, at) => {
      const tally = tallies.get(edit.category)!;
      if (++tally.replacements > MAX_TRIES || tally.examples.length === MAX_EXAMPLES) return;
      const example = exampleAt(text, edits, at);
      if (!tally.examples.some(({ before }) => before === example.before)) tally.examples.push(example);
    });
  const files = index.files.flatMap(({ receipt }) =>
    texts.has(receipt.id) || !partial ? [[receipt.name], texts.get(receipt.id) ?? [receipt.skipped ?? ""]] : [],
  );
  for (const pieces of [...files, ...extras.texts.map((text) => [text])]) Array.from(redactor.pieces(pieces, count));
  return { categories: [...tallies.values()], partial };
}
