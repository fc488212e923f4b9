// panic: runtime error: index out of range [3] with length 3
// Exception in thread "main" java.lang.IllegalStateException: no broker
// Traceback (most recent call last):
import { LevelCode } from "../../model/entry.ts";
import { endOfMatch } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";

const FATAL =
  /panic: |fatal error: |SIG(?:SEGV|ABRT|BUS|FPE|ILL|QUIT): |thread '[^']{0,100}' panicked at |Unhandled exception\. /y;
const UNCAUGHT = /Exception in thread "/y;

/** The line with which a runtime announces a crash. */
export const crash: Layer = {
  name: "stack trace",
  starts: /[pfStUE]/,
  read(header) {
    const { text, at } = header;
    if (at > header.contentAt) return false;
    if (endOfMatch(FATAL, text, at) >= 0) return header.open(at, LevelCode.fatal);
    return endOfMatch(UNCAUGHT, text, at) >= 0 && header.open(at, LevelCode.error);
  },
};

const GO_STACK = /^(?:goroutine \d+ (?:\S+=\S+ ){0,3}\[|\[signal SIG|runtime stack:)/;
const JAVA_FRAME = /^(?:at [^\s(]+ ?\(.*\)|Caused by: |Suppressed: |\.\.\. \d+ (?:more|common frames))/;
const TRACEBACK = /^Traceback \(most recent call last\):/;
const EXCEPTION = /^[a-zA-Z_][\w$]{0,60}\.[\w$.]{0,200}(?:Exception|Error|Throwable)(?::| *$)/;
const GO_FRAME = /^(?:created by |exit status \d|PC=|\.\.\.|\S+\.(?:go|s):\d+|[^\s(]+\(.*\) *$)/;
const PYTHON_LINK = /^(?:File "|During handling of the above|The above exception was)/;
const PYTHON_EXCEPTION = /^[A-Za-z_][\w.]{0,200}(?::| *$)/;

/** How far an entry has come in a stack trace. Python names its exception last, after the frames. */
export type TraceState = "none" | "frames" | "before-exception";

/** A line that begins a stack trace: part of the error logged just before it, or else an entry of its own. */
export function startsTrace(content: string): boolean {
  return TRACEBACK.test(content) || EXCEPTION.test(content);
}

/** Whether a line with no indentation belongs to the stack trace of the entry before it. */
export function continuesTrace(state: TraceState, content: string): boolean {
  if (GO_STACK.test(content) || JAVA_FRAME.test(content)) return true;
  if (state === "none") return false;
  if (state === "before-exception" && PYTHON_EXCEPTION.test(content)) return true;
  return GO_FRAME.test(content) || PYTHON_LINK.test(content);
}

export function traceStateAfter(state: TraceState, content: string): TraceState {
  if (TRACEBACK.test(content)) return "before-exception";
  if (state === "before-exception") return PYTHON_EXCEPTION.test(content) ? "frames" : state;
  return GO_STACK.test(content) ? "frames" : state;
}
