import { endOfMatch } from "../lines/chars.ts";

const LOG_START =
  /[IWEF]\d{4} \d\d:|\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\S+ +\S|\S{2,6} [ \d]\d \d\d:\d\d:|\{"|(?:time|ts|level)=|\[ *\d+\.\d{6}\]|\[?(?:DEBUG|INFO|WARN|WARNING|ERROR)\b/y;

/** Whether a log line plainly starts at `at`. Prefixes that are only words count as prefixes before one. */
export function startsLogLine(text: string, at: number): boolean {
  return endOfMatch(LOG_START, text, at) >= 0;
}
