// A thread that answers tasks, one at a time, from incident files that it keeps open. See reader-thread.ts.
import type { DownloadQuery } from "@klogline/parser/model/api/exports";
import { answerParentThread, type CallContext } from "../calls.ts";
import { ProblemError } from "../problem.ts";
import { answerRead, WARM_UP_STEPS } from "../query/answer.ts";
import { compare } from "../query/comparison/compare.ts";
import { profileOf } from "../query/comparison/profile.ts";
import { shiftsOf, timeSamplesOf } from "../query/time-shifts.ts";
import { downloadEntries } from "../report/download.ts";
import { renderPostMortem } from "../report/post-mortem.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { openIncident } from "../store/incident/open-incident.ts";
import type { Pin, ReaderMessage, Task } from "./tasks.ts";

const MAX_OPEN_FILES = 8;
/** Of the files that stay open beside the one in use: about 120 MB. */
const MAX_IDLE_ENTRIES = 1_200_000;
const DOWNLOAD_PIECE_LENGTH = 1 << 18;
const PIN_MESSAGE_LENGTH = 2000;

/** The least recently used first. */
const open = new Map<string, IncidentIndex>();
let download: AsyncIterator<string> | undefined;

function close(path: string): void {
  open.get(path)?.close();
  open.delete(path);
}

function indexAt(path: string): IncidentIndex {
  const index = open.get(path) ?? openIncident(path);
  open.delete(path);
  let entries = [...open.values()].reduce((sum, each) => sum + each.summary.entries, 0);
  for (const [otherPath, other] of open) {
    if (open.size < MAX_OPEN_FILES && entries <= MAX_IDLE_ENTRIES) break;
    entries -= other.summary.entries;
    close(otherPath);
  }
  open.set(path, index);
  return index;
}

async function pinOf(index: IncidentIndex, entry: string): Promise<Pin | null> {
  try {
    const { timeUs, message } = await answerRead(index, "entry", { entry });
    return { timeUs, message: message.slice(0, PIN_MESSAGE_LENGTH) };
  } catch (error) {
    if (error instanceof ProblemError) return null;
    throw error;
  }
}

async function nextPiece(index: IncidentIndex, query: DownloadQuery): Promise<string> {
  download ??= downloadEntries(index, query)[Symbol.asyncIterator]();
  let piece = "";
  while (piece.length < DOWNLOAD_PIECE_LENGTH) {
    const next = await download.next();
    if (next.done) break;
    piece += next.value;
  }
  return piece;
}

async function perform(index: IncidentIndex, task: Task): Promise<string> {
  switch (task.kind) {
    case "read":
      return JSON.stringify(await answerRead(index, task.name, task.query));
    case "pins":
      return JSON.stringify(await Promise.all(task.entries.map((entry) => pinOf(index, entry))));
    case "time-samples":
      return JSON.stringify(timeSamplesOf(index));
    case "time-shifts":
      return JSON.stringify(await shiftsOf(index, JSON.parse(task.samples), task.ranges, task.query));
    case "profile":
      return JSON.stringify(await profileOf(index, task.scope));
    case "comparison": {
      const other = task.other && { ...task.other, profile: JSON.parse(task.other.profile) };
      return JSON.stringify(await compare(index, task.query, other));
    }
    case "post-mortem":
      return renderPostMortem(index, task.options);
    case "download":
      return nextPiece(index, task.query);
    case "redaction-preview": {
      const { previewRedaction } = await import("../redaction/preview.ts");
      return JSON.stringify(previewRedaction(index, task.options, task.extras));
    }
    case "warm":
      await WARM_UP_STEPS[task.step]!(index);
      return task.step + 1 < WARM_UP_STEPS.length ? "more" : "";
  }
}

/** Each reply is preceded by the paths that are then open, also if the task fails. */
async function handle(message: ReaderMessage, { update }: CallContext<string[]>): Promise<string> {
  try {
    if ("task" in message) return await perform(indexAt(message.path), message.task);
    close(message.close);
    return "";
  } finally {
    update([...open.keys()]);
  }
}

const functions = { handle };
export type ReaderFunctions = typeof functions;

answerParentThread(functions);
