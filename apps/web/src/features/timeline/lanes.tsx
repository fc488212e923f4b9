import type { TimeRange } from "@klogline/parser/model/api/common";
import type { Lanes as LanesAnswer, LanesQuery } from "@klogline/parser/model/api/timeline";
import { type ReactNode, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { Answer } from "../../ui/panel-state.tsx";
import { hasFilters } from "../../view-state/filters.ts";
import { useFinding } from "../../view-state/use-finding.ts";
import { useView } from "../../view-state/use-view.tsx";
import { bucketsFor } from "./bars.ts";
import { MARK_PX } from "./lane-layout.ts";
import { LaneList, type LanePage } from "./lane-list.tsx";
import styles from "./lanes.module.css";
import { NoRows } from "./no-rows.tsx";
import type { TimeScale } from "./time-scale.ts";
import { windowQuery } from "./use-time-window.ts";

interface LanesProps {
  scale: TimeScale;
  settled: TimeRange;
  /** How far a state that nothing ends is drawn. */
  endUs: number;
  gutterPx: number;
}

export function Lanes({ scale, settled, endUs, gutterPx }: LanesProps): ReactNode {
  const { view, filters } = useView();
  const { finding } = useFinding();
  const [page, setPage] = useState<LanePage>({ offset: 0, limit: 40 });
  const order: LanesQuery = {
    ...filters,
    finding: finding?.id,
    search: view.laneSearch.trim() || undefined,
    pin: view.pin,
  };
  const read = useRead("lanes", {
    ...order,
    ...windowQuery(settled),
    ...page,
    buckets: bucketsFor(scale.widthPx, MARK_PX),
    fold: view.fold,
    unfold: view.unfold,
    quiet: view.quiet || undefined,
  });
  return (
    <Answer read={read} what="the lanes">
      {(answer) => (
        <>
          {answer.total === 0 ? (
            <NoRows title={hasFilters(view) || view.laneSearch ? "No lane matches" : "No lanes to show here"}>
              {answer.quiet === 0 && <p>A node, pod or volume has a lane where the logs name it.</p>}
            </NoRows>
          ) : (
            <LaneList
              answer={answer}
              orderKey={JSON.stringify(order)}
              scale={scale}
              endUs={endUs}
              gutterPx={gutterPx}
              onPage={setPage}
            />
          )}
          <LaneCount answer={answer} />
        </>
      )}
    </Answer>
  );
}

function LaneCount({ answer: { total, quiet } }: { answer: LanesAnswer }): ReactNode {
  const { view, update } = useView();
  return (
    <p className={styles.count}>
      {quiet > 0 && `${formatCount(total)} of `}
      {countOf(total + quiet, "lane")}{" "}
      {(quiet > 0 || view.quiet) && (
        <Button variant="link" onClick={() => update({ quiet: !view.quiet })}>
          {view.quiet ? "Hide the quiet ones" : `Show ${formatCount(quiet)} quiet`}
        </Button>
      )}
    </p>
  );
}
