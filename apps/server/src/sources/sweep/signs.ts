import type { FailureKind } from "@klogline/parser/kubernetes/failures/failure-kind";
import { pulledText } from "../pulled-text.ts";
import type { Line, Query, Source } from "../source.ts";
import { isSignOf } from "./failure-searches.ts";
import { messagesIn, type PodName, podOf } from "./read-line.ts";

/** From each end of the lines with a failure's words, to see whether any of them shows the failure. */
export const TESTED_LINES = 25;

/** A line that shows a failure, and the pod that it is about. */
export interface Sign {
  line: Line;
  pod: PodName | undefined;
}

export function signsAmong(lines: Line[], kind: FailureKind): Sign[] {
  return lines.flatMap((line) => {
    const message = messagesIn(pulledText([line])).find((each) => isSignOf(kind, each));
    return message === undefined ? [] : [{ line, pod: podOf(message) }];
  });
}

/** The first and the last `size` lines of a query, each once. */
export async function endsOf(source: Pick<Source, "sample">, query: Query, size: number): Promise<Line[]> {
  const first = await source.sample(query, "first", size);
  const last = first.length < size ? [] : await source.sample(query, "last", size);
  return [...new Map([...first, ...last].map((line) => [line.id, line])).values()];
}
