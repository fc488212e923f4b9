import type {
  BackgroundError,
  ComparedFinding,
  ComparedObject,
  ComparedPattern,
  MissingPattern,
} from "@klogline/parser/model/api/comparison";
import type { FieldDiff } from "@klogline/parser/model/api/object-changes";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { FieldDiffView } from "../../ui/field-diff.tsx";
import { LevelBadge } from "../../ui/level-badge.tsx";
import { showEntry, showFinding, showObject } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./compare.module.css";

const FIELDS_AT_FIRST = 3;

interface RowProps {
  mark: string;
  /** It shows a failure that the baseline does not have. */
  isTrouble?: boolean;
  /** At the row's end. */
  figures?: ReactNode;
  children: ReactNode;
}

function Row({ mark, isTrouble = false, figures, children }: RowProps): ReactNode {
  return (
    <li className={styles.row}>
      <span className={styles.mark} data-trouble={isTrouble}>
        {mark}
      </span>
      <div className={styles.what}>{children}</div>
      {figures && <span className={styles.figures}>{figures}</span>}
    </li>
  );
}

function Counts({
  entries,
  inBaseline,
  onShow,
}: {
  entries: number;
  inBaseline: number;
  onShow?: () => void;
}): ReactNode {
  const here = `${formatCount(entries)} here`;
  return (
    <>
      {onShow ? (
        <Button variant="link" title="Show these entries" onClick={onShow}>
          {here}
        </Button>
      ) : (
        here
      )}
      , {formatCount(inBaseline)} in the baseline
    </>
  );
}

export function FindingRow({ finding, mark }: { finding: ComparedFinding; mark: "new" | "background" }): ReactNode {
  const { update } = useView();
  const { id, title, cause, current } = finding;
  return (
    <Row mark={mark} isTrouble={mark === "new" && current} figures={current ? "Broken now" : "Earlier"}>
      <button type="button" className={styles.line} title={cause ?? undefined} onClick={() => update(showFinding(id))}>
        {title}
      </button>
    </Row>
  );
}

export function ObjectRow({ object }: { object: ComparedObject }): ReactNode {
  const { update } = useView();
  const [showsAll, setShowsAll] = useState(false);
  const { ref, alike, difference, health, baselineHealth, isUnhealthy, fields, diff } = object;
  const shown = showsAll ? diff : diff.slice(0, FIELDS_AT_FIRST);
  const more = countOf(fields - shown.length, "more field");
  return (
    <Row mark={difference} isTrouble={isUnhealthy}>
      <p className={styles.object}>
        {difference === "missing" ? (
          <strong>{ref}</strong>
        ) : (
          <Button variant="link" onClick={() => update(showObject(ref))}>
            {ref}
          </Button>
        )}
        {alike.length > 0 && <span title={alike.join("\n")}>and {formatCount(alike.length)} more alike</span>}
        {health && <span>Here: {health}</span>}
        {baselineHealth && <span>Baseline: {baselineHealth}</span>}
        {shown.length < diff.length && (
          <Button variant="link" onClick={() => setShowsAll(true)}>
            Show {more}
          </Button>
        )}
      </p>
      {shown.length > 0 && (
        <div className={styles.diff}>
          {shown.map((field, at) => (
            <Setting key={at} field={field} />
          ))}
        </div>
      )}
      {showsAll && fields > shown.length && <p className={styles.muted}>And {more}.</p>}
    </Row>
  );
}

/** A single value fits on one line. */
function Setting({ field }: { field: FieldDiff }): ReactNode {
  const [good, bad] = ["-", "+"].map((side) => field.lines.find(({ sign }) => sign === side)?.text);
  if (field.lines.length > [good, bad].filter(Boolean).length) return <FieldDiffView field={field} />;
  return (
    <p className={styles.setting}>
      <code>{field.path}</code> is <ins>{bad ?? "not set"}</ins>, in the baseline <del>{good ?? "not set"}</del>
    </p>
  );
}

export function PatternRow({ pattern }: { pattern: ComparedPattern }): ReactNode {
  const { view, update } = useView();
  const { id, template, example, component, level, isFailing, entries, baselineEntries, factor, firstEntry } = pattern;
  const pod = view.baseline === null && view.comparedPod !== null && { resource: [view.comparedPod] };
  const show = (): void => update({ pattern: [id], cluster: [], ...pod, ...showEntry(firstEntry) });
  return (
    <Row
      mark={factor === null ? "new" : `×${formatCount(Math.round(factor))}`}
      isTrouble={isFailing}
      figures={<Counts entries={entries} inBaseline={baselineEntries} onShow={show} />}
    >
      <button type="button" className={styles.line} title={template} onClick={() => update(showEntry(firstEntry))}>
        <LevelBadge level={level} /> <span className={styles.muted}>{component}</span>{" "}
        <code>{example || template}</code>
      </button>
    </Row>
  );
}

export function MissingRow({ pattern }: { pattern: MissingPattern }): ReactNode {
  const { template, component, level, baselineEntries } = pattern;
  return (
    <Row mark="missing" figures={<Counts entries={0} inBaseline={baselineEntries} />}>
      <p className={styles.line} title={template}>
        <LevelBadge level={level} /> <span className={styles.muted}>{component}</span> <code>{template}</code>
      </p>
    </Row>
  );
}

export function BackgroundRow({ error }: { error: BackgroundError }): ReactNode {
  const { update } = useView();
  const { id, cause, entries, baselineEntries } = error;
  const show = (): void => update({ cluster: [id], pattern: [], tab: "logs" });
  return (
    <Row mark="background" figures={<Counts entries={entries} inBaseline={baselineEntries} onShow={show} />}>
      <p className={styles.line} title={cause}>
        <code>{cause}</code>
      </p>
    </Row>
  );
}
