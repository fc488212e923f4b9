// panic: runtime error: index out of range [3] with length 3
// Exception in thread "main" java.lang.IllegalStateException: no broker
// Traceback (most recent call last):
import { LevelCode } from "../../model/entry.ts";
import { endOfMatch } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";

/** Node opens its report of an uncaught error with the place of the throw, alone on a line. */
const NODE_THROW = String.raw`(?:(?:file://)?/\S{1,300}\.[cm]?[jt]s|node:\S{1,100}):\d+$`;
const FATAL = new RegExp(
  `panic: |fatal error: |SIG(?:SEGV|ABRT|BUS|FPE|ILL|QUIT): |thread '[^']{0,100}' panicked at |Unhandled [Ee]xception[.:] |${NODE_THROW}`,
  "y",
);
const UNCAUGHT = /Exception in thread "/y;

/** The line with which a runtime announces a crash. */
export const crash: Layer = {
  name: "stack trace",
  starts: /[pfStUEn/]/,
  read(header) {
    const { text, at } = header;
    if (at > header.contentAt) return false;
    if (endOfMatch(FATAL, text, at) >= 0) return header.open(at, LevelCode.fatal);
    return endOfMatch(UNCAUGHT, text, at) >= 0 && header.open(at, LevelCode.error);
  },
};

const GO_STACK = /^(?:goroutine \d+ (?:\S+=\S+ ){0,3}\[|\[signal SIG|runtime stack:)/;
/** Of Java, .NET and Node. */
const FRAME =
  /^\s*(?:at (?:async |new )?(?:[^\s(]+ ?(?:\[as \S+\] )?\(.*\)|\S+:\d+:\d+)|\.\.\. \d+ (?:more|common frames))/;
const INNER_EXCEPTION = /^\s*(?:Caused by: |Suppressed: |---> [A-Z(])/;
const DOTNET_NOTE = /^--- End of /;
const TRACEBACK = /^Traceback \(most recent call last\):/;
/** With its package or, as Node and Python write it, without. */
const EXCEPTION =
  /^(?:[a-zA-Z_][\w$]{0,60}\.[\w$.]{0,200}(?:Exception|Error|Throwable)(?: \(\w+\))?(?::| *$)|[A-Z]\w{1,60}(?:Error|Exception)(?: \[\w+\])?: )/;
const GO_FRAME = /^(?:created by |exit status \d|PC=|\.\.\.|\S+\.(?:go|s):\d+|[^\s(]+\(.*\) *$)/;
const PYTHON_FRAME = /^File "/;
const PYTHON_LINK = /^(?:During handling of the above|The above exception was|[~^]+$)/;
const PYTHON_EXCEPTION = /^[A-Za-z_][\w.]{0,200}(?::| *$)/;
const NAMED_EXCEPTION = /^[\w.]{0,200}(?:Error|Exception)\b/;
const NODE_START = new RegExp(`^${NODE_THROW}`);
const NODE_END = /^(?:[}\]]$|Node\.js v\d|Emitted 'error' event)/;

/** How far an entry has come in a stack trace. */
export type TraceState =
  | "none"
  /** After an exception's name, whose message may have more lines. */
  | "message"
  | "frames"
  /** Python names its exception last, after the frames. */
  | "before-exception"
  /** A line of source code comes next, which may have lost its indentation. */
  | "before-source";

/** A line that begins a stack trace: part of the error logged just before it, or else an entry of its own. */
export function startsTrace(content: string): boolean {
  return TRACEBACK.test(content) || EXCEPTION.test(content);
}

/** Whether a line with no indentation belongs to the stack trace of the entry before it. */
export function continuesTrace(state: TraceState, content: string): boolean {
  if (GO_STACK.test(content) || FRAME.test(content) || INNER_EXCEPTION.test(content)) return true;
  if (state === "none") return false;
  if (state === "before-source" || (state === "before-exception" && PYTHON_EXCEPTION.test(content))) return true;
  return [GO_FRAME, PYTHON_FRAME, PYTHON_LINK, DOTNET_NOTE, NODE_END].some((pattern) => pattern.test(content));
}

export function traceStateAfter(state: TraceState, content: string): TraceState {
  if (TRACEBACK.test(content)) return "before-exception";
  if (state === "before-source") return NAMED_EXCEPTION.test(content) ? "frames" : "before-exception";
  if (state === "before-exception") {
    if (PYTHON_FRAME.test(content)) return "before-source";
    return PYTHON_EXCEPTION.test(content) ? "frames" : state;
  }
  if (GO_STACK.test(content) || FRAME.test(content)) return "frames";
  if (NODE_START.test(content)) return "before-source";
  return EXCEPTION.test(content) || INNER_EXCEPTION.test(content) ? "message" : state;
}

const INDENTED_FRAME = /\n[ \t]*at [^\n]*|\n[ \t]+File "[^\n]*(?:\n {4}[^\n]*){0,2}/g;

/** A trace's exceptions and their messages alone. */
export function withoutFrames(trace: string): string {
  return trace.replace(INDENTED_FRAME, "");
}
