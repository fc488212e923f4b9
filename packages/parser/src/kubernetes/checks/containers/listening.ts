import type { CitedLine } from "../../../model/root-cause.ts";
import type { Failure, LoggedLine, PodLogs } from "../check.ts";

const CUE = /listen|(?:start|serv|open|runn)\w* .{0,40}(?:port|\bat\b|\bon\b)/i;
const PORT = /(?:\bport(?:\(s\))?[\s:="]+|listening on |(?:\]|\*|\.\d+|localhost|\s|"):)(\d{2,5})\b(?![.:]\d)/i;
const OTHER_MEANING = /fail|error|cannot|unable|in use|connect(?:ing|ed)? to/i;

export interface Listening extends LoggedLine {
  port: number;
}

/** The lines in which a pod's programs say that they opened a port. */
export function listeningIn({ pod }: Failure, logs: PodLogs): Listening[] {
  return logs.search(pod, CUE).flatMap((line) => {
    const from = line.message.search(CUE);
    const port =
      from < 0 || OTHER_MEANING.test(line.message) ? undefined : PORT.exec(line.message.slice(from, from + 100))?.[1];
    return port ? { ...line, port: Number(port) } : [];
  });
}

export function citeLogged(found: LoggedLine | undefined, caption: string): CitedLine[] {
  return found ? [{ fileId: found.fileId, line: found.line, caption }] : [];
}
