import type { Change, PatternRow } from "@klogline/parser/model/api/groups";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { Empty } from "../../ui/panel-state.tsx";
import { selectRange } from "../../view-state/steps.ts";
import { useFinding } from "../../view-state/use-finding.ts";
import { useView } from "../../view-state/use-view.tsx";
import { GroupList, NoGroups } from "./group-list.tsx";
import { GroupRow, type Opening } from "./group-row.tsx";
import styles from "./groups.module.css";

const ROW_PX = 29;

function patternRow(pattern: PatternRow, opening: Opening, mark?: ReactNode): ReactNode {
  return (
    <GroupRow kind="pattern" group={pattern} opening={opening} narrowing={{ pattern: [pattern.id] }} mark={mark} />
  );
}

export function PatternsPanel(): ReactNode {
  return (
    <GroupList
      name="patterns"
      label="Patterns"
      heading="Pattern"
      rowPx={ROW_PX}
      rowsOf={(page) => page.patterns}
      empty={<NoGroups what="patterns" otherwise="No line was read as a log entry." />}
    >
      {patternRow}
    </GroupList>
  );
}

export function NewPatternsPanel(): ReactNode {
  const { from, to } = useView().view;
  if (from === null && to === null) return <NoRange />;
  return (
    <GroupList
      name="changes"
      label="New patterns"
      heading="New or far more frequent in the range"
      rowPx={ROW_PX}
      rowsOf={(page) => page.changes}
      empty={
        <Empty title="Nothing stands out in this range">
          No pattern is new here, or far more frequent than in the rest. If the range covers nearly everything, select a
          shorter one.
        </Empty>
      }
    >
      {(change, opening) => patternRow(change, opening, <Growth change={change} />)}
    </GroupList>
  );
}

function describeGrowth({ factor, factorBefore, entriesBefore, entriesOutside }: Change): [string, string] {
  if (factor === null) {
    const isNowhereElse = entriesOutside === 0;
    return [
      "new",
      isNowhereElse ? "It occurs nowhere outside the range" : "It starts in the range, and goes on after it",
    ];
  }
  const [most, where, entries] =
    factorBefore !== null && factorBefore >= factor
      ? [factorBefore, "before", entriesBefore]
      : [factor, "outside", entriesOutside];
  const times = `${formatCount(Math.round(most))}×`;
  return [times, `${times} its rate ${where} the range, where it has ${countOf(entries, "entry", "entries")}`];
}

function Growth({ change }: { change: Change }): ReactNode {
  const [mark, title] = describeGrowth(change);
  return (
    <span className={styles.growth} title={title}>
      {mark}
    </span>
  );
}

function NoRange(): ReactNode {
  const { update } = useView();
  const { finding } = useFinding();
  return (
    <Empty title="Select a range to see which patterns are new in it">
      <p>
        Drag across the timeline. This tab then lists the patterns that were not seen before it, or are far more
        frequent there.
      </p>
      {finding && (
        <Button onClick={() => update(selectRange({ fromUs: finding.fromUs, toUs: finding.toUs + 1 }))}>
          Use the time of the finding
        </Button>
      )}
    </Empty>
  );
}
