import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { PullProgress, Slice } from "@klogline/parser/model/api/sources";
import { ProblemError } from "../problem.ts";
import { counted, Receipt } from "../receipt.ts";
import { withSource } from "./open-source.ts";
import { pulledText } from "./pulled-text.ts";
import { EngineError, noLines } from "./requests.ts";
import type { SourceSettings } from "./settings.ts";
import { describeSlice, queryOf } from "./slice.ts";
import type { Line, Query, Source } from "./source.ts";
import { sweep } from "./sweep/sweep.ts";

export interface PullOrder {
  settings: SourceSettings;
  slice: Slice;
  sweep: boolean;
  signal: AbortSignal;
  onProgress(progress: PullProgress): void;
}

export interface Pulled {
  receipt: Receipt;
  /** How many were written. */
  lines: number;
  /** The engine failed to give some lines. The others were kept. */
  isIncomplete: boolean;
}

const SWEPT_PAGE_LINES = 2000;

/** Writes a slice or a sweep of a source as text, with its receipt at the end, and ends `output`. */
export function pull(order: PullOrder, output: Writable): Promise<Pulled> {
  const { settings, slice, signal, onProgress } = order;
  const query = queryOf(slice);
  const pulled = { receipt: new Receipt(), lines: 0, isIncomplete: false };
  onProgress({ step: "Counting", share: 0, lines: 0 });
  return withSource(settings, query, signal, async (source) => {
    pulled.receipt.notes.push(`Asked for ${source.title}, ${describeSlice(slice)}.`, source.fields.sentence);
    const pages = order.sweep ? sweptPages(source, query, order, pulled) : slicePages(source, query, order, pulled);
    async function* text(): AsyncGenerator<string> {
      for await (const lines of pages) {
        pulled.lines += lines.length;
        yield pulledText(lines);
      }
      yield String(pulled.receipt);
    }
    try {
      await pipeline(text, output);
    } finally {
      // A pipeline whose output fails does not wait for its input to clean up.
      await pages.return(undefined);
    }
    return pulled;
  });
}

async function countLines(source: Source, query: Query): Promise<number> {
  const total = await source.count(query);
  if (total > 0) return total;
  throw noLines(source.title);
}

function tooLarge(total: number, maxLines: number): ProblemError {
  const advice =
    "Shorten the range, narrow it to a namespace, node or pod, or sweep it (--sweep) to fetch only what failed";
  const message = `This slice has ${counted(total, "line")}, past the limit of ${maxLines.toLocaleString("en-US")}. ${advice}. --max-lines, or maxLines in the file of sources, raises the limit.`;
  return new ProblemError(413, "past-limit", message);
}

async function* slicePages(source: Source, query: Query, order: PullOrder, pulled: Pulled): AsyncGenerator<Line[]> {
  const { maxLines } = order.settings;
  const total = await countLines(source, query);
  if (total > maxLines) throw tooLarge(total, maxLines);
  const warn = (sentence: string): void => {
    // The first of many crowded moments stands for them all.
    if (!pulled.isIncomplete) pulled.receipt.warnings.push(sentence);
    pulled.isIncomplete = true;
  };
  let lines = 0;
  let lastTime: string | undefined;
  try {
    for await (const page of source.pages(query, warn)) {
      lines += page.length;
      // A range that ends in the future grows while it is fetched.
      if (lines > maxLines) throw tooLarge(lines, maxLines);
      lastTime = page.at(-1)?.time ?? lastTime;
      order.onProgress({ step: "Fetching", share: Math.min(lines / total, 1), lines });
      yield page;
    }
  } catch (error) {
    if (!(error instanceof EngineError) || lines === 0) throw error;
    pulled.receipt.warnings.push(`This pull is incomplete: it stopped at ${lastTime}. ${error.message}`);
    pulled.isIncomplete = true;
  }
  if (lines < total && !pulled.isIncomplete) {
    pulled.receipt.warnings.push(`The engine counted ${counted(total, "line")}, and then gave fewer.`);
  }
  pulled.receipt.notes.push(
    `Fetched ${counted(lines, "line")}${lines < total ? ` of ${total.toLocaleString("en-US")}` : ""}.`,
  );
}

async function* sweptPages(
  source: Source,
  query: Query,
  order: PullOrder,
  { receipt }: Pulled,
): AsyncGenerator<Line[]> {
  // A kind narrows the failures that are sought, and not the lines around them.
  const whole = { ...query, words: undefined };
  const total = await countLines(source, whole);
  const { onProgress, slice, settings } = order;
  const lines = await sweep(source, whole, {
    total,
    kind: slice.kind,
    maxLines: settings.maxLines,
    receipt,
    onProgress,
  });
  for (let at = 0; at < lines.length; at += SWEPT_PAGE_LINES) yield lines.slice(at, at + SWEPT_PAGE_LINES);
}
