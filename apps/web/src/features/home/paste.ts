import type { NamedFile } from "../../api/upload-body.ts";
import { countOf } from "../../ui/counts.ts";

const PASTE_NAME = "pasted.log";
const TITLE_CHARS = 60;
/** A message follows the "]" of a klog header, the ": " of a journal's, or a `msg` key. */
const BEFORE_MESSAGE = /^.*?\.go:\d+\] "?|^.*?\b(?:msg|message)"?[=:] ?"|^.*?\]: |^[^A-Za-z$]*(?:T[\d:.+Z-]+ )?/;

export function pastedFiles(text: string): NamedFile[] {
  return [{ path: PASTE_NAME, file: new File([text], PASTE_NAME) }];
}

/** Tells one paste from another by its size and the start of its first message. */
export function pasteTitle(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const words = lines.slice(0, 10).map((line) => line.slice(0, 1000).replace(BEFORE_MESSAGE, "").split('"')[0]!.trim());
  const message = words.find(Boolean)?.replace(/\s+/g, " ") ?? "";
  const start = message.length > TITLE_CHARS ? `${message.slice(0, TITLE_CHARS)}…` : message;
  return `${countOf(lines.length, "pasted line")}${start && `: ${start}`}`;
}
