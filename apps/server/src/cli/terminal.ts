import { once } from "node:events";
import type { Progress } from "@klogline/parser/model/api/incidents";

const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

let drawnAtMs = 0;

/** Logs and file names may hold escape sequences, which a terminal would obey. */
function inert(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

/** Writes a result to standard output, no faster than it is read. */
export async function print(text: string): Promise<void> {
  clearStatus();
  if (!process.stdout.write(process.stdout.isTTY ? inert(text) : text)) await once(process.stdout, "drain");
}

/** Writes a line for the person to standard error. */
export function printMessage(text: string): void {
  clearStatus();
  process.stderr.write(`${inert(text)}\n`);
}

/** Shows a line that the next one replaces, on a terminal only. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY || Date.now() - drawnAtMs < REDRAW_MS) return;
  drawnAtMs = Date.now();
  process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
}

export function showProgress({ phase, share, files, entries }: Progress): void {
  if (!process.stderr.isTTY) return;
  const counts = `${files.toLocaleString("en-US")} files, ${entries.toLocaleString("en-US")} entries`;
  showStatus(phase === "queued" ? "Waiting for another import" : `${Math.floor(share * 100)}% ${phase}: ${counts}`);
}

function clearStatus(): void {
  if (drawnAtMs > 0) process.stderr.write(CLEAR_LINE);
  drawnAtMs = 0;
}
