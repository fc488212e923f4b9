import type { SetAsideView } from "@klogline/parser/model/api/findings";
import type { ReactNode } from "react";
import { countOf } from "../../ui/counts.ts";
import { formatRange } from "../../ui/time-format.ts";
import { showEntry } from "../../view-state/steps.ts";
import { useShowsDays } from "../../view-state/use-shows-days.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./findings.module.css";

/** What looks like a failure and was judged harmless, with the reason, so that the judgement can be checked. */
export function SetAside({ items }: { items: SetAsideView[] }): ReactNode {
  const { view, update } = useView();
  const date = useShowsDays();
  return (
    <details className={styles.aside}>
      <summary>Set aside ({items.length})</summary>
      <ul>
        {items.map((item) => (
          <li key={item.id}>
            <button type="button" onClick={() => update(showEntry(item.example.entry))}>
              {item.title}
              <small>{item.reason}</small>
              <small>
                {countOf(item.entries, "entry", "entries")}, {formatRange(item, view.zone, { date })}
              </small>
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
