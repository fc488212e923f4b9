import type { FindingList, FindingView } from "@klogline/parser/model/api/findings";
import { type ReactNode, useState } from "react";
import { useExpected } from "../../api/expected.ts";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { Answer } from "../../ui/panel-state.tsx";
import { NO_FILTERS } from "../../view-state/filters.ts";
import { useFinding } from "../../view-state/use-finding.ts";
import { useView } from "../../view-state/use-view.tsx";
import { ExpectedList } from "./expected-list.tsx";
import { FindingCard } from "./finding-card.tsx";
import styles from "./findings.module.css";
import { LargestClusters, NoFindings } from "./no-findings.tsx";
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

function Findings({ list: { capture, findings: matching, total, setAside } }: { list: FindingList }): ReactNode {
  const { update } = useView();
  const { finding: chosen } = useFinding();
  const [limit, setLimit] = useState(FINDINGS_AT_ONCE);
  const expected = useExpected({ polls: true }).data ?? [];
  const findings = matching.filter(({ id }) => !expected.some(({ finding }) => finding === id));
  const listed = findings.filter(({ id }, index) => index < limit || id === chosen?.id);
  const current = findings.filter((finding) => finding.current).length;
  const allEarlier = total > 0 && matching.length === total && !matching.some((finding) => finding.current);
  return (
    <div className={styles.scroller}>
      {capture && (
        <p className={styles.capture}>
          <strong>At capture:</strong> {capture.text}
        </p>
      )}
      {total === 0 && <NoFindings />}
      {allEarlier && <p className={styles.capture}>No known failure is still going on when the logs end.</p>}
      <Group title="Broken now" count={current} listed={listed.filter((finding) => finding.current)} />
      <Group title="Earlier" count={findings.length - current} listed={listed.filter((finding) => !finding.current)} />
      {listed.length < findings.length && (
        <p className={styles.remark}>
          <Button onClick={() => setLimit(limit + FINDINGS_AT_ONCE)}>Show more findings</Button>
        </p>
      )}
      {matching.length < total && (
        <p className={styles.remark}>
          The filters hide {countOf(total - matching.length, "finding")}.{" "}
          <Button variant="link" onClick={() => update(NO_FILTERS)}>
            Clear them
          </Button>
        </p>
      )}
      {chosen && !matching.some(({ id }) => id === chosen.id) && (
        <p className={styles.remark}>The numbers on the timeline belong to a hidden one: {chosen.title}.</p>
      )}
      {findings.length === 0 && matching.length > 0 && (
        <p className={styles.capture}>Every finding here is marked as expected.</p>
      )}
      <ExpectedList findings={matching} expected={expected} />
      {(total === 0 || allEarlier) && <LargestClusters limit={total === 0 ? 8 : 3} />}
      {setAside.length > 0 && <SetAside items={setAside} />}
    </div>
  );
}

function Group({ title, count, listed }: { title: string; count: number; listed: FindingView[] }): ReactNode {
  const { finding: chosen } = useFinding();
  if (listed.length === 0) return null;
  return (
    <>
      <h3 className={styles.group}>
        {title} <span>{formatCount(count)}</span>
      </h3>
      <ol aria-label={title}>
        {listed.map((finding) => (
          <FindingCard key={finding.id} finding={finding} open={finding.id === chosen?.id} />
        ))}
      </ol>
    </>
  );
}
