import { formatDuration } from "../../model/time.ts";
import { BUILT_IN } from "../catalogue.ts";
import type { FailureKind } from "../failures/failure-kind.ts";
import { FAILURE_KINDS, FAILURE_TOPICS } from "../failures/index.ts";
import { NOISE } from "../wordings/noise.ts";
import type { Wording } from "../wordings/wording.ts";

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function codes(words: string[]): string {
  return words.map((word) => `\`${word.trim()}\``).join(", ");
}

function captions(rules: Wording[] = []): string {
  return [...new Set(rules.map(({ caption }) => caption))].join(". ");
}

function describeKind(kind: FailureKind): string {
  const effects = FAILURE_KINDS.filter(({ causedBy }) => causedBy?.includes(kind.slug)).map(({ slug }) => slug);
  const rows = [
    ["Severity", `${kind.severity}${kind.severityOf ? ", or lower where it is over or did less harm" : ""}`],
    ...kind.signs.map(({ caption, cues }) => ["Sign", cues ? `${caption}: ${codes(cues)}` : caption]),
    ["Ends when", captions(kind.clearedBy)],
    ["Caused by", codes(kind.causedBy ?? [])],
    ["Leads to", codes(effects)],
    ...(kind.harmless ?? []).map(({ when, reason }) => ["Set aside", `Where ${when}. ${reason}`]),
    ["Not in the logs", kind.unknowns.join(" ")],
  ].filter(([, text]) => text !== "");
  return `### ${kind.slug}\n\n${table(["What", kind.name], rows)}`;
}

function describeNoise(): string {
  const rows = NOISE.map(({ caption, reason, raisedAfterUs }) => [
    caption,
    reason,
    raisedAfterUs === undefined ? "never" : `after ${formatDuration(raisedAfterUs)} without a break`,
  ]);
  return table(["What", "Why it is set aside", "Raised"], rows);
}

function describeVersions(): string {
  const messages = BUILT_IN.wordings.filter(({ match }) => match);
  const versionsOf = ({ versions }: Wording): string => versions ?? "not confirmed";
  const rows = [...new Set(messages.map(versionsOf))]
    .sort()
    .map((versions) => [versions, codes(messages.filter((each) => versionsOf(each) === versions).map(({ id }) => id))]);
  return table(["Confirmed in", "Wordings"], rows);
}

/** The text of docs/failures.md. */
export function renderCatalogue(): string {
  const sections = [
    "# Failure kinds",
    `klogline knows ${FAILURE_KINDS.length} kinds of failure. A finding's \`kind\` is one of the slugs below, or ` +
      "`unrecognised`. Each sign lists the words by which its entries are picked out; its pattern then decides. " +
      "[findings.md](findings.md) explains how findings are made, and how to add a kind.",
    "This page is generated from `packages/parser/src/kubernetes/`. To renew it, run " +
      "`npx vitest run kubernetes/catalogue -u`.",
    ...FAILURE_TOPICS.flatMap(([topic, kinds]) => [`## ${topic}`, ...kinds.map(describeKind)]),
    "## Found in objects",
    "No log line reports these. [root-causes.md](root-causes.md) explains how they are found.",
    table(
      ["Kind", "What", "Severity"],
      BUILT_IN.objectChecks.map(({ slug, name, severity }) => [codes([slug]), name, severity]),
    ),
    "## Noise",
    describeNoise(),
    "## Versions",
    "A bare version is that of Kubernetes. For 1.17 and 1.34, a wording's fixed words were found in the programs of 1.17.5 " +
      "and 1.34.3, and the releases between are assumed. So were those of containerd 1.6.20, runc 1.1.5, etcd 3.4.16 and " +
      "systemd 252. Later releases, CRI-O, Linux and CNI plugins were read in public copies of their source or output, which do not always " +
      "state a version: a plus, as in 1.36+, means the main branch after that release. A wording that lists no later release was not " +
      "compared with one. A wording may cover more spellings than were confirmed.",
    describeVersions(),
  ];
  return `${sections.join("\n\n")}\n`;
}
