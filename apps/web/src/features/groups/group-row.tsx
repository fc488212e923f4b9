import type { ClusterRow, PatternRow } from "@klogline/parser/model/api/groups";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { LevelBadge } from "../../ui/level-badge.tsx";
import { Sparkline } from "../../ui/sparkline.tsx";
import { formatTime } from "../../ui/time-format.ts";
import { FilterButtons } from "../../view-state/filter-buttons.tsx";
import { showEntriesBetween, showEntry } from "../../view-state/steps.ts";
import { useShowsDays } from "../../view-state/use-shows-days.ts";
import { useView } from "../../view-state/use-view.tsx";
import type { View } from "../../view-state/view.ts";
import { Example } from "./example.tsx";
import { GroupValues } from "./group-values.tsx";
import styles from "./groups.module.css";
import { MakeRule } from "./make-rule.tsx";

export interface Opening {
  isOpen: (id: string) => boolean;
  toggle: (id: string) => void;
}

interface GroupRowProps {
  kind: "cluster" | "pattern";
  group: ClusterRow | PatternRow;
  opening: Opening;
  /** The filters that give its entries, on top of the view's. */
  narrowing: Partial<View>;
  /** Before the text. */
  mark?: ReactNode;
  /** Under the text, open or not. */
  caption?: ReactNode;
  /** What it opens to. */
  children?: ReactNode;
}

export function GroupRow({ kind, group, opening, narrowing, mark, caption, children }: GroupRowProps): ReactNode {
  const { update } = useView();
  const open = opening.isOpen(group.id);
  const entries = countOf(group.entries, "entry", "entries");
  const showEntries = (): void => update({ ...narrowing, ...showEntriesBetween(group.firstUs, group.lastUs) });
  return (
    <div className={styles.group} data-open={open}>
      <div className={styles.row} data-level={group.level}>
        <button
          type="button"
          className={styles.text}
          data-row-focus
          aria-expanded={open}
          onClick={() => opening.toggle(group.id)}
        >
          <ChevronRight />
          <LevelBadge level={group.level} />
          {mark}
          <code>
            <Example group={group} whole={open} />
          </code>
        </button>
        <Button
          variant="link"
          className={styles.count}
          aria-label={`Show ${entries}`}
          title={`Show ${entries}`}
          onClick={showEntries}
        >
          {formatCount(group.entries)}
        </Button>
        <Sparkline
          className={styles.sparkline}
          counts={group.sparkline}
          label={`Entries over time; burst ${group.burst.toFixed(1)}`}
        />
        <Seen timeUs={group.firstUs} />
        <Seen timeUs={group.lastUs} />
        <span className={styles.tools}>
          <FilterButtons
            name={kind}
            value={group.id}
            label={kind === "cluster" ? "this error cluster" : "this pattern"}
          />
        </span>
      </div>
      {caption && <div className={styles.caption}>{caption}</div>}
      {open && (
        <>
          <div className={styles.ways}>
            <Button onClick={showEntries}>Show its {entries}</Button>
            <Button onClick={() => update(showEntry(group.firstEntry))}>Go to the first</Button>
            {"cause" in group && <MakeRule cluster={group} />}
            {"site" in group && group.site && <span className={styles.site}>Logged at {group.site}</span>}
          </div>
          <GroupValues narrowing={narrowing} />
          {children}
        </>
      )}
    </div>
  );
}

function Seen({ timeUs }: { timeUs: number }): ReactNode {
  const { zone } = useView().view;
  const whole = formatTime(timeUs, zone, { date: true });
  return (
    <span className={styles.seen} title={whole}>
      {useShowsDays() ? whole.replace(/^\d{4}-/, "") : formatTime(timeUs, zone)}
    </span>
  );
}
