import type {
  FileList,
  FilesQuery,
  FileText,
  OtherLines,
  OtherLinesQuery,
  TextQuery,
} from "@klogline/parser/model/api/files";
import type { IncidentIndex, IndexedFile } from "../store/incident/incident-index.ts";
import { requireFile } from "./entry-ids.ts";
import { numberedLine } from "./entry-view.ts";
import { perIndex } from "./per-index.ts";

const LINE_CHARS = 16_000;
const LINES_PER_READ = 10_000;
const ROLES = ["other", "continuation", "entry"] as const;
const RoleCode = { other: 0, continuation: 1, entry: 2 } as const;

export function fileList(
  index: IncidentIndex,
  { search = "", guessed, offset = 0, limit = 200 }: FilesQuery,
): FileList {
  const part = search.trim().toLowerCase();
  const files = index.files
    .map(({ receipt }) => receipt)
    .filter(({ name }) => name.toLowerCase().includes(part))
    .filter(({ guesses }) => !guessed || guesses.some(({ basis }) => basis === "assumed"));
  return { total: files.length, files: files.slice(offset, offset + limit) };
}

const rolesByFile = perIndex(() => new Map<IndexedFile, Uint8Array>());

/** A RoleCode for each line of the file, counted from 0. */
function rolesOf(index: IncidentIndex, file: IndexedFile): Uint8Array {
  const known = rolesByFile(index).get(file);
  if (known) return known;
  const { line, lastLine } = index.columns;
  const roles = new Uint8Array(file.receipt.lines);
  const end = file.firstEntry + file.receipt.entries;
  for (let entry = file.firstEntry; entry < end; entry++) {
    if (lastLine[entry] === line[entry]) continue;
    const scattered = index.extras.get(entry)?.lines;
    if (scattered) for (const own of scattered) roles[own - 1] = RoleCode.continuation;
    else roles.fill(RoleCode.continuation, line[entry], lastLine[entry]);
  }
  for (let entry = file.firstEntry; entry < end; entry++) roles[line[entry]! - 1] = RoleCode.entry;
  rolesByFile(index).set(file, roles);
  return roles;
}

export function fileText(index: IncidentIndex, { file: id, line = 1, limit = 200 }: TextQuery): FileText {
  const file = requireFile(index, id);
  const roles = rolesOf(index, file);
  const count = Math.min(limit, roles.length - line + 1);
  const lines = (count > 0 ? index.linesOf(id, line, count) : []).map((text, at) => ({
    ...numberedLine(line + at, text, LINE_CHARS),
    role: ROLES[roles[line + at - 1]!]!,
  }));
  return { file: file.receipt.name, total: roles.length, lines };
}

export function otherLines(index: IncidentIndex, query: OtherLinesQuery): OtherLines {
  const { offset = 0, limit = 100 } = query;
  const part = query.q?.toLowerCase();
  const lines: OtherLines["lines"] = [];
  let total = 0;
  for (const file of query.file === undefined ? index.files : [requireFile(index, query.file)]) {
    for (const { line, text } of otherLinesOf(index, file)) {
      if (part ? !text.toLowerCase().includes(part) : text.trim() === "") continue;
      if (total++ < offset || lines.length === limit) continue;
      lines.push({ ...numberedLine(line, text, LINE_CHARS), fileId: file.receipt.id, file: file.receipt.name });
    }
  }
  return { total, lines };
}

/** Reads the runs of other lines alone, so a large log with few of them costs little. */
function* otherLinesOf(index: IncidentIndex, file: IndexedFile): Iterable<{ line: number; text: string }> {
  const roles = rolesOf(index, file);
  for (let start = roles.indexOf(RoleCode.other); start !== -1; ) {
    let end = start + 1;
    while (roles[end] === RoleCode.other && end - start < LINES_PER_READ) end++;
    const texts = index.linesOf(file.receipt.id, start + 1, end - start);
    for (const [at, text] of texts.entries()) yield { line: start + 1 + at, text };
    start = roles.indexOf(RoleCode.other, end);
  }
}
