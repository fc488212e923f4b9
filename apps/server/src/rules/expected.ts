import type { Expected } from "@klogline/parser/model/api/expected";
import type { FindingView } from "@klogline/parser/model/api/findings";
import type { Rules } from "./schema.ts";

/** Those of the findings that the rules file lists as expected. */
export function expectedByRules(findings: FindingView[], rules: Rules | undefined): Expected[] {
  return findings.flatMap(({ id, signature }) => {
    const listed = rules?.expected.find((each) => each.signature === signature);
    return listed ? { finding: id, reason: listed.reason, later: true, mark: null } : [];
  });
}
