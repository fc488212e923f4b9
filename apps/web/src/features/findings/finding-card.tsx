import type { FindingView } from "@klogline/parser/model/api/findings";
import { findingWithId } from "@klogline/parser/model/finding-id";
import { formatDuration, SECOND_US, timeBaseOf } from "@klogline/parser/model/time";
import { CircleAlert, OctagonAlert, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { countOf } from "../../ui/counts.ts";
import { formatRange, formatTime } from "../../ui/time-format.ts";
import { showFinding } from "../../view-state/steps.ts";
import { useFinding } from "../../view-state/use-finding.ts";
import { useShowsDays } from "../../view-state/use-shows-days.ts";
import { useView } from "../../view-state/use-view.tsx";
import { FindingStory } from "./finding-story.tsx";
import styles from "./findings.module.css";

const SEVERITY_ICONS = { critical: OctagonAlert, major: TriangleAlert, minor: CircleAlert };
const STATUS_WORDS = { ongoing: "Ongoing", recovered: "Recovered", unknown: "Outcome unknown" };

export function FindingCard({ finding, open }: { finding: FindingView; open: boolean }): ReactNode {
  const { view, update } = useView();
  const card = useRef<HTMLLIElement>(null);
  const named = findingWithId([finding], view.finding) !== undefined;
  useEffect(() => {
    if (named) card.current?.scrollIntoView({ block: "nearest" });
  }, [named]);

  // A click leads back to an open finding that the user has moved away from, and otherwise closes it.
  const { leads } = useFinding();
  const framed = open && leads && view.zoomFrom === null && view.entry === null;

  const date = useShowsDays();
  const Icon = SEVERITY_ICONS[finding.severity];
  const lengthUs = timeBaseOf(finding.fromUs) === timeBaseOf(finding.toUs) ? finding.toUs - finding.fromUs : 0;
  const start = formatTime(finding.fromUs, view.zone, { date });
  const span = open ? formatRange(finding, view.zone, { date }) : start;
  const when = finding.status === "ongoing" && lengthUs > 0 ? `since ${start}` : span;
  return (
    <li ref={card} className={styles.card} data-open={open}>
      <button
        type="button"
        className={styles.summary}
        aria-expanded={open}
        onClick={() => update(framed ? { finding: "none" } : showFinding(finding.id))}
      >
        <Icon className={styles.severity} data-severity={finding.severity} role="img" aria-label={finding.severity} />
        <span className={styles.title} title={open ? undefined : finding.title}>
          {finding.title}
        </span>
        {open && finding.outcome && <span className={styles.outcome}>{finding.outcome}</span>}
        <span className={styles.facts}>
          <span className={styles.status} data-status={finding.status}>
            {STATUS_WORDS[finding.status]}
          </span>{" "}
          {lengthUs >= SECOND_US && <strong>{formatDuration(lengthUs)}</strong>}{" "}
          {timeBaseOf(finding.fromUs) !== "untimed" && <span>{when}</span>}{" "}
          {open && finding.attempts > 1 && <span>{countOf(finding.attempts, "attempt")}</span>}
        </span>
      </button>
      {open && <FindingStory finding={finding} />}
    </li>
  );
}
