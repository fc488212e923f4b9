import type { Expected, ExpectedInput } from "@klogline/parser/model/api/expected";
import type { FindingList, FindingView } from "@klogline/parser/model/api/findings";
import { findingWithId } from "@klogline/parser/model/finding-id";
import { ProblemError } from "../problem.ts";
import { expectedByRules } from "../rules/expected.ts";
import type { ExpectedTable, MarkRecord } from "../store/catalogue/expected-table.ts";
import type { IncidentRecord } from "../store/catalogue/incident-table.ts";
import type { Incidents } from "./incidents.ts";

/** Findings that people marked as expected. Marks are kept apart from the index, so they outlive a re-index. */
export class ExpectedFindings {
  constructor(
    private readonly table: ExpectedTable,
    private readonly incidents: Incidents,
  ) {}

  /** A redacted copy has none: reasons are not redacted, and its findings have other names. */
  async list(incident: IncidentRecord): Promise<Expected[]> {
    const hasAny = this.table.holdingFor(incident).length > 0 || this.incidents.rules?.expected.length;
    return incident.ownerShareId === null && hasAny ? this.among(await this.findingsOf(incident), incident) : [];
  }

  async add(incident: IncidentRecord, { finding: id, reason, later }: ExpectedInput): Promise<Expected> {
    const findings = await this.findingsOf(incident);
    const finding = findingWithId(findings, id);
    if (!finding) throw new ProblemError(404, "no-such-finding", "This incident no longer has that finding.");
    const known = this.among(findings, incident).find((each) => each.finding === finding.id);
    if (known) throw new ProblemError(409, "already-expected", `It is marked as expected already: ${known.reason}`);
    const mark = this.table.add({
      incidentId: incident.id,
      finding: finding.id,
      signature: finding.signature,
      reason,
      later,
    });
    return { finding: finding.id, reason, later, mark };
  }

  remove(incident: IncidentRecord, mark: string): void {
    if (!this.table.holdingFor(incident).some(({ id }) => id === mark)) {
      throw new ProblemError(404, "no-such-mark", "There is no such mark. Someone may have undone it.");
    }
    this.table.remove(mark);
  }

  private among(findings: FindingView[], incident: IncidentRecord): Expected[] {
    const marks = this.table.holdingFor(incident);
    const covers = (mark: MarkRecord, finding: FindingView): boolean => {
      const marked = mark.incidentId === incident.id ? findingWithId(findings, mark.finding) : undefined;
      // Adding files can change a finding's id, and then its signature finds it.
      return marked === finding || (mark.signature === finding.signature && (mark.later || !marked));
    };
    return findings.flatMap((finding) => {
      const mark = marks.find((each) => covers(each, finding));
      if (!mark) return expectedByRules([finding], this.incidents.rules);
      return { finding: finding.id, reason: mark.reason, later: mark.later, mark: mark.id };
    });
  }

  private async findingsOf({ id }: IncidentRecord): Promise<FindingView[]> {
    const list: FindingList = JSON.parse(await this.incidents.ask(id, { kind: "read", name: "findings", query: {} }));
    return list.findings;
  }
}
