import type { Origin } from "../types.ts";

const LOG_NAME = /(?:\.(?:log|out|err)|(?:^|[/._-])logs?(?:\.txt)?)(?:\.\d+)?(?:\.gz|\.xz|\.zst)?$/i;
const CONFIGURATION = /^\s*(?:- )?[a-z_][\w./-]*(?::(?: \S+)?|=\S*)$|^\s*(?:#|- \S+$|---$)/;
/** How a program speaks, and a sentence of prose does not start. */
const PROGRAM_LINE =
  /^(?:\+{1,3} |\[[^\]]{1,40}\] |\{"|[\w./-]{2,60}: \S+ \S|(?:GET|POST|PUT|DELETE) \/|\s+at |\s+File "|(?:start|listen|connect|load|wait|runn|serv|initiali[sz]|shutt|retry|process)(?:ing|ed)\b|(?:failed|unable) to |could not |cannot )|^(?:\S+ ){0,2}(?:debug|info|warn|error|fatal)\W|^level=|\w\.go:\d+\] /i;
const SAMPLED_LINES = 200;
const SAMPLED_LENGTH = 200;

function shareOf(lines: string[], pattern: RegExp): number {
  const sample = lines.slice(0, SAMPLED_LINES);
  return sample.filter((line) => pattern.test(line.slice(0, SAMPLED_LENGTH))).length / sample.length;
}

/** Whether lines with no timestamp among them are a program's output, and not prose, configuration or a table. */
export function isUntimedLog(lines: string[], origin: Origin, fileName: string | undefined): boolean {
  if (origin.container || origin.containerId) return true;
  if (shareOf(lines, CONFIGURATION) > 0.6) return false;
  return (fileName !== undefined && LOG_NAME.test(fileName)) || shareOf(lines, PROGRAM_LINE) >= 0.4;
}

const PROSE =
  /^(?:#{1,6} |\*\*\w)|(?:^| )(?:I|I'm|I've|[Ww]e|[Mm]y|[Oo]ur) [a-z]|[a-z]\?\s*$|^[A-Z][a-z]+(?: [a-z]+){2,30}:\s*$/;

/** Whether a person wrote the line: a heading, a question, a sentence in the first person, or an introduction. */
export function isProse(line: string): boolean {
  return PROSE.test(line.slice(0, SAMPLED_LENGTH));
}
