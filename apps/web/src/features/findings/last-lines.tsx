import type { Citation } from "@klogline/parser/model/api/findings";
import type { ReactNode } from "react";
import { countOf } from "../../ui/counts.ts";
import { showEntry } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./findings.module.css";

export function LastLines({ lines }: { lines: Citation[] }): ReactNode {
  const { view, update } = useView();
  return (
    <details className={styles.steps}>
      <summary>Last {lines.length === 1 ? "line" : countOf(lines.length, "line")} of the run that ended</summary>
      <ol className={styles.lastLines} aria-label="Last lines">
        {lines.map(({ entry, file, line, message }) => (
          <li key={entry}>
            <button
              type="button"
              aria-current={view.entry === entry}
              title={`${file}, line ${line}`}
              onClick={() => update(showEntry(entry))}
            >
              <code>{message || "(empty)"}</code>
            </button>
          </li>
        ))}
      </ol>
    </details>
  );
}
