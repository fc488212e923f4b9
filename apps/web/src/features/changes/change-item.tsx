import type { ChangeRow } from "@klogline/parser/model/api/object-changes";
import { changePhrase } from "@klogline/parser/model/change-sentence";
import { ChevronDown, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { formatTime } from "../../ui/time-format.ts";
import { timeCursor } from "../../view-state/time-cursor.ts";
import { useShowsDays } from "../../view-state/use-shows-days.ts";
import { useView } from "../../view-state/use-view.tsx";
import { ChangeDetails } from "./change-details.tsx";
import { labelOf, originOf } from "./change-words.ts";
import styles from "./changes.module.css";

/** One line that opens to the diff. */
export function ChangeItem({ change }: { change: ChangeRow }): ReactNode {
  const { view, update } = useView();
  const date = useShowsDays();
  const { id, timeUs, sinceUs, user, resource, findings, routine, tookEffect } = change;
  const isOpen = view.change === id;
  const phrase = changePhrase(change);
  const label = labelOf(change);
  const origin = originOf(change);
  return (
    <div className={styles.item} data-open={isOpen}>
      <button
        type="button"
        className={styles.row}
        data-row-focus
        data-days={date}
        data-quiet={routine || !tookEffect}
        aria-expanded={isOpen}
        onClick={() => update({ change: isOpen ? null : id })}
        onPointerEnter={() => timeCursor.set(timeUs)}
        onPointerLeave={() => timeCursor.set(null)}
      >
        {isOpen ? <ChevronDown /> : <ChevronRight />}
        <span className={styles.time}>
          {timeUs === null ? "no time" : `${sinceUs === null ? "" : "by "}${formatTime(timeUs, view.zone, { date })}`}
        </span>{" "}
        <span className={styles.user} title={user ?? undefined} data-unknown={user === null}>
          {user?.replace(/^system:(?:serviceaccount:)?/, "") ?? "Someone"}
        </span>{" "}
        <span className={styles.what}>
          <span title={phrase}>{phrase}</span> {label && <small>{label}</small>}{" "}
          {findings.length > 0 && <small data-blamed>cause</small>}
        </span>{" "}
        <span className={styles.aside} title={resource}>
          {resource.split("/").slice(0, -1).join(" in ")}
        </span>{" "}
        <span className={styles.aside} title={origin}>
          {origin}
        </span>
      </button>
      {isOpen && <ChangeDetails id={id} />}
    </div>
  );
}
