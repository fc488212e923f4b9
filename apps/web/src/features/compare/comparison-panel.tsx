import type { Comparison } from "@klogline/parser/model/api/comparison";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { formatRange } from "../../ui/time-format.ts";
import { NO_BASELINE, useComparison } from "../../view-state/baseline.ts";
import { useShowsDays } from "../../view-state/use-shows-days.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./compare.module.css";
import { BackgroundRow, FindingRow, MissingRow, ObjectRow, PatternRow } from "./rows.tsx";

/** Few, so that every kind of difference is near the top. */
const ROWS_AT_FIRST = 4;

function differencesIn({ newFindings, objects, patterns, missingPatterns }: Comparison): number {
  return newFindings.length + objects.total + patterns.total + missingPatterns.total;
}

export function DifferenceCount(): ReactNode {
  const { data } = useComparison();
  return data && formatCount(differencesIn(data));
}

export function ComparisonTools(): ReactNode {
  const { update } = useView();
  return (
    <Button variant="quiet" onClick={() => update({ ...NO_BASELINE, tab: "logs" })}>
      <X /> Stop comparing
    </Button>
  );
}

export function ComparisonPanel(): ReactNode {
  return (
    <Answer read={useComparison()} what="the comparison">
      {(comparison) => (
        <section className={styles.panel} aria-label="Comparison">
          <Sides comparison={comparison} />
          <Differences comparison={comparison} />
          {comparison.notCompared.length > 0 && <p className={styles.note}>{comparison.notCompared.join(" ")}</p>}
        </section>
      )}
    </Answer>
  );
}

function Sides({ comparison: { baseline, entries } }: { comparison: Comparison }): ReactNode {
  const { view } = useView();
  const date = useShowsDays();
  const { baselineFrom: fromUs, baselineTo: toUs, baselinePod, comparedPod, from, to, zone } = view;
  const podName = (id: string | null): string | undefined => id?.split("/").at(-1);
  const isOther = baseline.title !== null;
  const range = fromUs !== null && toUs !== null && formatRange({ fromUs, toUs }, zone, { date });
  const good = baseline.title ?? podName(baselinePod) ?? range;
  const whole = (from ?? to) !== null ? "The selected range" : isOther ? "This incident" : "The rest of this incident";
  return (
    <p className={styles.note}>
      <strong>{(!isOther && podName(comparedPod)) || whole}</strong> ({countOf(entries, "entry", "entries")}) against
      the baseline <strong>{good}</strong> ({countOf(baseline.entries, "entry", "entries")}).{" "}
      <span className={styles.muted}>Of the filters, only time and namespace apply.</span>
    </p>
  );
}

function Differences({ comparison }: { comparison: Comparison }): ReactNode {
  const { newFindings, objects, patterns, missingPatterns, backgroundFindings, backgroundErrors } = comparison;
  return (
    <>
      {differencesIn(comparison) === 0 && <Empty title="No finding, object or pattern differs" />}
      <Part title="New findings">
        {newFindings.map((finding) => (
          <FindingRow key={finding.id} finding={finding} mark="new" />
        ))}
      </Part>
      <Part title="Objects that differ" total={objects.total}>
        {objects.rows.map((object) => (
          <ObjectRow key={object.ref} object={object} />
        ))}
      </Part>
      <Part title="New or more frequent patterns" total={patterns.total}>
        {patterns.rows.map((pattern) => (
          <PatternRow key={pattern.id} pattern={pattern} />
        ))}
      </Part>
      <Part title="Missing patterns" total={missingPatterns.total}>
        {missingPatterns.rows.map((pattern) => (
          <MissingRow key={pattern.template} pattern={pattern} />
        ))}
      </Part>
      <Part title="Background: also in the baseline">
        {[
          ...backgroundFindings.map((finding) => <FindingRow key={finding.id} finding={finding} mark="background" />),
          ...backgroundErrors.map((error) => <BackgroundRow key={error.id} error={error} />),
        ]}
      </Part>
    </>
  );
}

interface PartProps {
  title: string;
  /** Where the server has more rows than it sent. */
  total?: number;
  children: ReactNode[];
}

function Part({ title, children: rows, total = rows.length }: PartProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (total === 0) return null;
  const more = total > rows.length ? `Show the first ${formatCount(rows.length)}` : "Show all";
  return (
    <div>
      <div className={styles.head}>
        <h3>
          {title} <span className={styles.muted}>{formatCount(total)}</span>
        </h3>
        {rows.length > ROWS_AT_FIRST && (
          <Button variant="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : more}
          </Button>
        )}
      </div>
      <ul aria-label={title}>{showsAll ? rows : rows.slice(0, ROWS_AT_FIRST)}</ul>
    </div>
  );
}
