import type { FindingList } from "@klogline/parser/model/api/findings";
import { type ReactNode, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { Answer } from "../../ui/panel-state.tsx";
import { NO_FILTERS } from "../../view-state/filters.ts";
import { useFinding } from "../../view-state/use-finding.ts";
import { useView } from "../../view-state/use-view.tsx";
import { FindingCard } from "./finding-card.tsx";
import styles from "./findings.module.css";
import { NoFindings } from "./no-findings.tsx";
import { SetAside } from "./set-aside.tsx";

const FINDINGS_AT_ONCE = 50;

export function FindingsPanel(): ReactNode {
  const read = useRead("findings", useView().filters);
  const { findings = [], total = 0 } = read.data ?? {};
  return (
    <section className={styles.panel} aria-label="Findings">
      <h2 className={styles.heading}>
        Findings{" "}
        {total > 0 && (
          <span>
            {findings.length < total && `${formatCount(findings.length)} of `}
            {formatCount(total)}
          </span>
        )}
      </h2>
      <Answer read={read} what="the findings">
        {(list) => <Findings list={list} />}
      </Answer>
    </section>
  );
}

function Findings({ list: { findings, total, setAside } }: { list: FindingList }): ReactNode {
  const { update } = useView();
  const { finding: chosen } = useFinding();
  const [limit, setLimit] = useState(FINDINGS_AT_ONCE);
  const listed = findings.filter(({ id }, index) => index < limit || id === chosen?.id);
  return (
    <div className={styles.scroller}>
      {total === 0 && <NoFindings />}
      <ol>
        {listed.map((finding) => (
          <FindingCard key={finding.id} finding={finding} open={finding.id === chosen?.id} />
        ))}
      </ol>
      {listed.length < findings.length && (
        <p className={styles.remark}>
          <Button onClick={() => setLimit(limit + FINDINGS_AT_ONCE)}>Show more findings</Button>
        </p>
      )}
      {findings.length < total && (
        <p className={styles.remark}>
          The filters hide {countOf(total - findings.length, "finding")}.{" "}
          <Button variant="link" onClick={() => update(NO_FILTERS)}>
            Clear them
          </Button>
        </p>
      )}
      {chosen && !listed.some(({ id }) => id === chosen.id) && (
        <p className={styles.remark}>The numbers on the timeline belong to a hidden one: {chosen.title}.</p>
      )}
      {setAside.length > 0 && <SetAside items={setAside} />}
    </div>
  );
}
