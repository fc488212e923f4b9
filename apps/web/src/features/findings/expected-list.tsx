import type { Expected } from "@klogline/parser/model/api/expected";
import type { FindingView } from "@klogline/parser/model/api/findings";
import { Fragment, type ReactNode } from "react";
import { useFinding } from "../../view-state/use-finding.ts";
import styles from "./expected.module.css";
import { ExpectedReason } from "./expected.tsx";
import { FindingCard } from "./finding-card.tsx";

/** The findings that are marked as expected, folded unless a link leads to one. */
export function ExpectedList({ findings, expected }: { findings: FindingView[]; expected: Expected[] }): ReactNode {
  const chosen = useFinding().finding?.id;
  const marked = expected.flatMap((mark) => {
    const finding = findings.find(({ id }) => id === mark.finding);
    return finding ? { finding, mark } : [];
  });
  if (marked.length === 0) return null;
  return (
    <details className={styles.list} open={marked.some(({ finding }) => finding.id === chosen) || undefined}>
      <summary>Expected ({marked.length})</summary>
      <ol aria-label="Expected">
        {marked.map(({ finding, mark }) => (
          <Fragment key={finding.id}>
            <ExpectedReason expected={mark} />
            <FindingCard finding={finding} open={finding.id === chosen} />
          </Fragment>
        ))}
      </ol>
    </details>
  );
}
