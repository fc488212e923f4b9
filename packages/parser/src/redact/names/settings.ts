import { FIELDS, type Field } from "../../scan/mentions/mention.ts";
import { compilePattern, type Matcher } from "../../scan/mentions/spelling.ts";
import { SPELLINGS } from "../../scan/mentions/spellings/index.ts";
import { lineBefore, restOfLine } from "../edit.ts";
import type { NameCategory } from "./known-names.ts";

const REACH = 240;
/** Stands for the word in the patterns below, which are tried on its line with the backslashes taken out. */
const IT = "\uE000";
const ENDS = String.raw`(?![\w-]|\.\w)`;
/** After "key: ", more words make it prose: "node: failed to start". */
const keyed = (keys: string): string =>
  `(?:${keys})(?:"? ?(?:=|:(?! ))"?${IT}${ENDS}|"?:? +["']${IT}["']|: +${IT}(?:/[\\d.]+)?\\s*$)`;
const IS_CELL = new RegExp(`^${IT} {2,}\\S|\\S {2,}${IT}(?: {2,}\\S| *$)`);
const OWN_NAME = keyed(String.raw`\bname`);
const WORKLOAD_KINDS = "deployment|deploy|replicaset|statefulset|daemonset|job|service|svc|container";

const POD_SETTINGS = [
  keyed(`(?:${WORKLOAD_KINDS}|pod)s?(?:\\.apps)?(?:[_.]?name)?|\\bapp|/instance|/name`),
  `(?:${WORKLOAD_KINDS}|\\bpod)s?(?:\\.apps)?/${IT}${ENDS}`,
  `\\b(?:started|created|stopping|killing) container:? ${IT}\\s*(?:$|")|\\bcontainer ${IT} (?:failed|in pod)|\\bfor "${IT}" with`,
  `(?:deployment|statefulset|daemonset|cronjob) ${IT}(?: successful| to \\d|"|$)|[ ":]${IT}-[ ",]`,
  // A ReplicaSet, an image, a container's folder and file, its field path, its heading in a description, and a service
  `${IT}-[bcdfghjklmnpqrstvwxz\\d]{8,10}\\b|(?:/|image"?[:=]? *"?)${IT}(?::(?:v?\\d|latest)|@sha)`,
  `[\\da-f]{12}/${IT}/\\d+\\.log|_${IT}-[\\da-f]{64}|k8s_${IT}[_.]|containers\\{${IT}\\}|/${IT}/(?:\\w+/)?logs/|${IT}\\.[a-z\\d-]+\\.svc`,
  `kubectl .*(?:-c|logs|${WORKLOAD_KINDS}|pod) ${IT}${ENDS}`,
];

const SETTINGS: Record<NameCategory, string[]> = {
  nodes: [
    keyed(String.raw`nodes?(?:_?name)?|host(?:name)?(?:-override)?|\binstance`),
    `\\bnodes?/${IT}${ENDS}|system:node:${IT}${ENDS}|kube-node-lease/(?:leases/)?${IT}${ENDS}|kubelet,? ${IT}(?: {2}|\\})|kubectl .*\\b(?:nodes?|no|drain|(?:un)?cordon) ${IT}${ENDS}`,
    // The host of a syslog line, of a prompt and of a bundle's folder, and where a pod was sent
    `^[^"]{0,40}\\d:\\d\\d\\S* ${IT} (?:[\\w./@()-]+(?:\\[\\d+\\])?:|\\S+ (?:\\d+|-) \\S+ [-[])|\\w@${IT}[: ]|(?:^|/)${IT}/[\\w.-]+\\.log$|assigned \\S+ to ${IT}${ENDS}`,
  ],
  namespaces: [
    keyed("namespaces?(?:_?name)?|\\bns"),
    `namespaces?/${IT}${ENDS}|(?:-n|--namespace|in namespace) ${IT}${ENDS}|\\.${IT}\\.(?:svc|pod)\\b|serviceaccounts?:${IT}\\b`,
    `[="]${IT}/[a-z\\d][a-z\\d.-]*"`,
  ],
  workloads: POD_SETTINGS,
  pods: POD_SETTINGS,
};

const FIELDS_OF: Record<NameCategory, Field[]> = {
  nodes: ["node", "hostname"],
  namespaces: ["namespace"],
  workloads: ["workload", "pod", "container"],
  pods: ["pod", "container"],
};

const LEVEL = /^(?:trace|debug|info|notice|warn|warning|error|fatal|panic|critical)$/;

/** Tells where a word such as "error" or "node" is a name, by what stands around it. */
export class NameSettings {
  private readonly patterns = new Map<NameCategory, RegExp>();
  private matchers: (Matcher & { cues: string[] })[] | undefined;

  isName(text: string, start: number, end: number, category: NameCategory): boolean {
    const word = text.slice(start, end);
    const before = lineBefore(text, start, REACH).replace(/\\+n/g, " ").replaceAll("\\", "");
    const after = restOfLine(text, end, REACH).replace(/\\+n/g, '"').replaceAll("\\", "");
    const line = (before.slice(-100) + IT + after.slice(0, 80)).replace(/%2F/gi, "/");
    if (this.patternOf(category).test(line)) return true;
    if (word !== word.toLowerCase()) return false;
    // A column of levels looks like a column of names, but has times beside it.
    if (IS_CELL.test(line) && !/\d:\d\d/.test(LEVEL.test(word) ? line : "")) return true;
    return this.isSpelled(before + word + after, before.length, word.length, category);
  }

  private patternOf(category: NameCategory): RegExp {
    if (!this.patterns.has(category)) {
      this.patterns.set(category, new RegExp([OWN_NAME, ...SETTINGS[category]].join("|"), "i"));
    }
    return this.patterns.get(category)!;
  }

  /** Whether the parser reads a name here. It must then read the pseudonym, or one resource would become two. */
  private isSpelled(line: string, start: number, length: number, category: NameCategory): boolean {
    this.matchers ??= SPELLINGS.map(({ cues, pattern }) => ({
      ...compilePattern(pattern, "dg"),
      cues: cues.map((cue) => cue.toLowerCase()),
    }));
    const lower = line.toLowerCase();
    for (const { cues, expression, positions } of this.matchers) {
      if (!cues.some((cue) => lower.includes(cue))) continue;
      for (const { indices } of line.matchAll(expression)) {
        const group = indices!.findIndex((span, at) => at > 0 && span?.[0] === start && span[1] === start + length);
        if (group > 0 && FIELDS_OF[category].includes(FIELDS[positions[group - 1]!]!)) return true;
      }
    }
    return false;
  }
}
