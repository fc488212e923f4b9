import type { BlamedChangeView, CitedLineView, RootCauseView } from "@klogline/parser/model/api/root-cause";
import type { BlamedChange, CitedLine, RootCause } from "@klogline/parser/model/root-cause";
import { isoTime } from "@klogline/parser/model/time";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { findEntry, idOf, requireFile } from "./entry-ids.ts";

const CITED_CHARS = 500;

function locate(index: IncidentIndex, fileId: number, line: number): Pick<CitedLineView, "file" | "entry"> {
  const entry = findEntry(index, `${fileId}:${line}`);
  return { file: requireFile(index, fileId).receipt.name, entry: entry === undefined ? null : idOf(index, entry) };
}

export function citedLineView(index: IncidentIndex, { fileId, line, caption, object, path }: CitedLine): CitedLineView {
  const text = (index.linesOf(fileId, line, 1)[0] ?? "").trim().slice(0, CITED_CHARS);
  return { ...locate(index, fileId, line), fileId, line, caption, text, object: object ?? null, path: path ?? null };
}

export function changeView(index: IncidentIndex, change: BlamedChange): BlamedChangeView {
  return { ...change, time: isoTime(change.timeUs), ...locate(index, change.fileId, change.line) };
}

export function rootCauseView(index: IncidentIndex, cause: RootCause): RootCauseView {
  const evidence = cause.evidence.map((cited) => citedLineView(index, cited));
  return { ...cause, evidence, change: cause.change && changeView(index, cause.change) };
}
