import type { Expected } from "@klogline/parser/model/api/expected";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { type Block, lines, section, strong } from "./blocks.ts";
import { sentence } from "./wording.ts";

/** The same index with fewer findings, so that the verdict, the numbering and the picture all pass over the expected. */
export function withoutExpected(index: IncidentIndex, expected: Expected[]): IncidentIndex {
  if (expected.length === 0) return index;
  const findings = index.findings.filter(({ id }) => !expected.some(({ finding }) => finding === id));
  return Object.create(index, { findings: { value: findings } });
}

export function expectedSection(index: IncidentIndex, expected: Expected[]): Block[] {
  const items = expected.flatMap(({ finding, reason }) => {
    const title = index.findings.find(({ id }) => id === finding)?.title;
    return title === undefined ? [] : { text: [strong(sentence(title)), " ", lines(reason)] };
  });
  return items.length === 0 ? [] : section("Expected", [{ kind: "list", items }]);
}
