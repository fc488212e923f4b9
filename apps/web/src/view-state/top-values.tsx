import type { ValueList, ValueRow } from "@klogline/parser/model/api/fields";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { countOf, formatCount, formatShare } from "../ui/counts.ts";
import { Sparkline } from "../ui/sparkline.tsx";
import { FilterButtons } from "./filter-buttons.tsx";
import { withFilter } from "./filters.ts";
import { showEntriesBetween } from "./steps.ts";
import styles from "./top-values.module.css";
import { useView } from "./use-view.tsx";
import type { View } from "./view.ts";

interface TopValuesProps {
  list: ValueList;
  /** The filters that the values were counted under, on top of the view's. */
  narrowing?: Partial<View>;
}

/** A field's commonest values, each with its count, a sparkline, and buttons that filter by it. */
export function TopValues({ list, narrowing }: TopValuesProps): ReactNode {
  const { view, update } = useView();

  function showEntries({ value, firstUs, lastUs }: ValueRow): void {
    const filter = withFilter(view, "field", `${list.key}=${value}`, "include");
    update({ ...narrowing, ...filter, ...showEntriesBetween(firstUs, lastUs) });
  }

  return (
    <ul className={styles.values} aria-label={`Top values of ${list.label}`}>
      {list.values.map((row) => {
        const share = row.entries / list.entries;
        return (
          <li key={`${row.value} ${row.firstUs}`}>
            <code title={row.value}>{row.value === "" ? "(empty)" : row.value}</code>
            <Button
              variant="link"
              className={styles.count}
              aria-label={`Show ${countOf(row.entries, "entry", "entries")}`}
              // A filter needs the whole value.
              disabled={row.truncated}
              onClick={() => showEntries(row)}
            >
              {formatCount(row.entries)}
            </Button>
            <span className={styles.share}>{formatShare(share)}</span>
            <Sparkline className={styles.sparkline} counts={row.sparkline} label="Entries over time" />
            <span className={styles.tools}>
              {!row.truncated && <FilterButtons name="field" value={`${list.key}=${row.value}`} label="this value" />}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
