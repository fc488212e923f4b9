import type { FileReceipt } from "@klogline/parser/model/api/files";
import { RESOURCE_KINDS } from "@klogline/parser/model/resource";
import { timeBaseOf } from "@klogline/parser/model/time";
import type { ResourceIndex } from "@klogline/parser/resolve/types";
import { qualifiedName } from "../../query/resources.ts";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { type Block, type ListItem, muted, paragraph, section, strong } from "./blocks.ts";
import { counted, digits, leftOut, sentence, someOf, type Wording } from "./wording.ts";

const LISTED_RESOURCES = 15;
const RESOURCES_PER_FINDING = 5;
const LISTED_STATES = 8;
const LISTED_FILES = 25;
const LISTED_REMARKS = 12;

/** The most affected resources of each finding, in the findings' order. */
export function affectedResources(index: IncidentIndex): ResourceIndex[] {
  return [...new Set(index.findings.flatMap(({ resources }) => resources.slice(0, RESOURCES_PER_FINDING)))];
}

export function resourcesSection(index: IncidentIndex, wording: Wording): Block[] {
  // Only some namespaces are resources, so their count would mislead.
  const counts = RESOURCE_KINDS.filter((kind) => kind !== "namespace").flatMap((kind) => {
    const count = index.resources.filter((resource) => resource.kind === kind).length;
    return count === 0 ? [] : counted(count, kind);
  });
  if (counts.length === 0) return [];
  const items = affectedResources(index)
    .filter((resource) => index.statesOf(resource).length > 0)
    .slice(0, LISTED_RESOURCES)
    .map((at) => {
      const resource = index.resources[at]!;
      return {
        text: [muted(`${resource.kind} `), strong(qualifiedName(resource)), `: ${historyOf(index, at, wording)}`],
      };
    });
  const lead = items.length > 0 ? " The most affected went through these states:" : "";
  return section("Resources", [paragraph(`The logs name ${counts.join(", ")}.${lead}`), { kind: "list", items }]);
}

function historyOf(index: IncidentIndex, resource: ResourceIndex, wording: Wording): string {
  const spans = index.statesOf(resource);
  const latest = spans.slice(-LISTED_STATES).map(({ state, node, from }) => {
    const where = node === null ? "" : ` on ${index.resources[node]!.name}`;
    const when = timeBaseOf(from.timeUs) === "untimed" ? [] : [wording.time(from.timeUs)];
    const details = [...when, ...(from.inferred ? ["inferred"] : [])].join(", ");
    return `${state}${where}${details && ` (${details})`}`;
  });
  const earlier = spans.length > latest.length ? [counted(spans.length - latest.length, "earlier state")] : [];
  // A last state that has ended must not read as the present one.
  const end = spans.every(({ to }) => to !== null) ? [`unknown (${wording.time(spans.at(-1)!.to!.timeUs)})`] : [];
  return [...earlier, ...latest, ...end].join(" → ");
}

export function filesSection(index: IncidentIndex, wording: Wording): Block[] {
  const receipts = index.files.map(({ receipt }) => receipt);
  const read = receipts.filter(({ skipped }) => skipped === null).sort((a, b) => b.entries - a.entries);
  const rows = read
    .slice(0, LISTED_FILES)
    .map(({ name, formats, entries, errors, otherLines, firstUs, lastUs }) => [
      name,
      formats.map((format) => format.name).join(", "),
      ...[entries, errors, otherLines].map(digits),
      firstUs === null || lastUs === null ? "" : wording.span(firstUs, lastUs),
    ]);
  const table: Block = { kind: "table", head: ["File", "Formats", "Entries", "Errors", "Other lines", "Covers"], rows };
  return [
    ...section("Files", [
      ...(rows.length > 0 ? [table] : []),
      ...leftOut(read.length, rows.length),
      ...remarks(receipts, ({ skipped, notices }) => [
        ...(skipped === null ? [] : [`Skipped: ${sentence(skipped)}`]),
        ...notices.map(({ line, text }) => (line === null ? text : `Line ${line}: ${text}`)),
      ]),
    ]),
    ...section(
      "Guesses",
      remarks(receipts, ({ guesses }) =>
        guesses.map(({ about, value, basis, evidence }) => `${BASES[basis]} ${about} ${value}. ${evidence}`),
      ),
    ),
  ];
}

const BASES = { assumed: "Assumed", content: "Inferred", sibling: "Inferred", user: "Corrected to" } as const;

/** What holds for many files is said once, with their names. What was assumed without evidence comes first. */
function remarks(receipts: FileReceipt[], remarksOf: (receipt: FileReceipt) => string[]): Block[] {
  const filesByRemark = new Map<string, string[]>();
  for (const receipt of receipts) {
    for (const remark of new Set(remarksOf(receipt))) {
      if (!filesByRemark.has(remark)) filesByRemark.set(remark, []);
      filesByRemark.get(remark)!.push(receipt.name);
    }
  }
  const items = [...filesByRemark]
    .sort(([a], [b]) => Number(b.startsWith(BASES.assumed)) - Number(a.startsWith(BASES.assumed)))
    .slice(0, LISTED_REMARKS)
    .map(
      ([remark, names]): ListItem => ({
        text: [`${sentence(remark)} `, muted(`(${someOf(names.slice(0, 2), names.length)})`)],
      }),
    );
  return [{ kind: "list", items }, ...leftOut(filesByRemark.size, items.length)];
}
