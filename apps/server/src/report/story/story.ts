import type { Comparison } from "@klogline/parser/model/api/comparison";
import type { FindingView } from "@klogline/parser/model/api/findings";
import type { Note } from "@klogline/parser/model/api/incidents";
import { formatDuration, timeBaseOf } from "@klogline/parser/model/time";
import { findEntry } from "../../query/entry-ids.ts";
import { findingViewsOf, setAsideViewsOf } from "../../query/findings.ts";
import { clusterList } from "../../query/groups.ts";
import { qualifiedName } from "../../query/resources.ts";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { type Block, type Inline, lines, muted, paragraph, quoted, section, strong } from "./blocks.ts";
import { comparisonSection } from "./comparison.ts";
import { captionOf, distinctEvidence, findingsSection, verdictOf } from "./findings.ts";
import { filesSection, resourcesSection } from "./inventory.ts";
import { counted, leftOut, sentence, someOf, type Wording } from "./wording.ts";

const LISTED_CLUSTERS = 10;
const LISTED_SET_ASIDE = 20;

/** The post-mortem, from the verdict down to what was read. */
export async function storyOf(
  index: IncidentIndex,
  title: string,
  notes: Note[],
  wording: Wording,
  expected: Block[],
  comparison?: Comparison,
): Promise<Block[]> {
  const findings = findingViewsOf(index);
  const clusters = await clustersSection(index, wording);
  // With nothing known to be broken, the errors are what the reader has to go on.
  const clustersLead = !findings[0]?.current;
  return [
    { kind: "heading", level: 1, text: title },
    paragraph(muted(scopeOf(index, wording))),
    ...(index.capture ? [paragraph(strong("At capture:"), ` ${index.capture.text}.`)] : []),
    findings.length === 0 && expected.length > 0
      ? { kind: "verdict", text: [strong("Every finding is marked as expected.")] }
      : verdictOf(findings, wording),
    ...index.summary.messages.map((message) => paragraph(strong("Note:"), ` ${message}`)),
    { kind: "picture" },
    ...(comparison ? comparisonSection(comparison) : []),
    ...(clustersLead ? clusters : []),
    ...findingsSection(findings, wording),
    ...timelineSection(index, findings, notes, wording),
    ...resourcesSection(index, wording),
    ...(clustersLead ? [] : clusters),
    ...expected,
    ...setAsideSection(index, wording),
    ...filesSection(index, wording),
  ];
}

function scopeOf({ summary }: IncidentIndex, wording: Wording): string {
  const { range, entries, errors, files, findings } = summary;
  const parts = [
    `${counted(entries, "entry", "entries")} in ${counted(files, "file")}`,
    counted(errors, "error"),
    counted(findings, "finding"),
  ];
  if (range !== null && timeBaseOf(range.fromUs) !== "untimed") {
    const zone = timeBaseOf(range.fromUs) === "wall" ? ` ${wording.zone.name}` : "";
    const lengthUs = range.toUs - range.fromUs;
    parts.unshift(
      `${wording.fullTime(range.fromUs)} to ${wording.time(range.toUs - 1)}${zone} (${formatDuration(lengthUs)})`,
    );
  }
  return parts.join(" · ");
}

/** For an entry that may be gone: a note can outlive the reading of the file that it was pinned in. */
function placeOf(index: IncidentIndex, entry: string | null, wording: Wording): Inline[] {
  if (entry === null || findEntry(index, entry) === undefined) return [];
  const [fileId, line] = entry.split(":").map(Number);
  return [" · ", wording.place({ entry, file: index.fileName(fileId!), line: line! })];
}

function timelineSection(index: IncidentIndex, findings: FindingView[], notes: Note[], wording: Wording): Block[] {
  const evidence = distinctEvidence(findings).map((cited) => ({
    timeUs: cited.timeUs,
    text: [
      muted(`${wording.time(cited.timeUs)} `),
      captionOf(cited),
      ...findings[cited.rank]!.links.filter(({ id, kind }) => kind !== "container" && cited.resourceIds.includes(id))
        .slice(0, 1)
        .map((link) => ` · ${qualifiedName(link)}`),
      muted(` (finding ${cited.rank + 1}, evidence ${cited.number}) · `),
      wording.place(cited),
    ],
  }));
  const noted = notes.map(({ text, entry, message, fromUs, toUs }) => ({
    timeUs: fromUs,
    text: [
      muted(`${wording.span(fromUs, toUs)} `),
      strong(text.trim() ? "Note:" : "Pinned"),
      " ",
      lines(text),
      ...placeOf(index, entry, wording),
    ],
    ...(message !== null && { detail: [quoted(message)] }),
  }));
  // One finding's evidence is a timeline already.
  if (findings.length < 2 && notes.length === 0) return [];
  return section("Timeline", [{ kind: "list", items: [...evidence, ...noted].sort((a, b) => a.timeUs - b.timeUs) }]);
}

async function clustersSection(index: IncidentIndex, wording: Wording): Promise<Block[]> {
  const { clusters, total } = await clusterList(index, { limit: LISTED_CLUSTERS, examples: true });
  const items = clusters.map(({ example, entries, firstUs, lastUs, firstEntry, resources, resourceCount }) => {
    const listed = resources.filter(({ kind }) => kind !== "container").slice(0, 2);
    const named = listed.length > 0 ? ` · ${someOf(listed.map(qualifiedName), resourceCount)}` : "";
    return {
      text: [
        strong(`${counted(entries, "entry", "entries")}:`),
        " ",
        quoted(example!.map(({ text }) => text).join("")),
      ],
      detail: [muted(wording.span(firstUs, lastUs) + named), ...placeOf(index, firstEntry, wording)],
    };
  });
  return section("Error clusters", [{ kind: "list", items }, ...leftOut(total, items.length)]);
}

function setAsideSection(index: IncidentIndex, wording: Wording): Block[] {
  const all = setAsideViewsOf(index);
  const items = all.slice(0, LISTED_SET_ASIDE).map(({ title, reason, entries, example }) => ({
    text: [
      strong(sentence(title)),
      ` ${sentence(reason)} `,
      muted(`${counted(entries, "entry", "entries")} · `),
      wording.place(example),
    ],
  }));
  return section("Set aside", [{ kind: "list", items }, ...leftOut(all.length, items.length)]);
}
