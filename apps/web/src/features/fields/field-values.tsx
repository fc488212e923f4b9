import type { ValueList } from "@klogline/parser/model/api/fields";
import { Columns3 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { toggled } from "../../view-state/steps.ts";
import { TopValues } from "../../view-state/top-values.tsx";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./fields.module.css";
import { Numbers } from "./numbers.tsx";

const FIRST_VALUES = 20;
const MOST_VALUES = 500;

export function FieldValues({ fieldKey }: { fieldKey: string }): ReactNode {
  const [limit, setLimit] = useState(FIRST_VALUES);
  const read = useRead("values", { ...useView().filters, key: fieldKey, limit });
  return (
    <section className={styles.values} aria-label="Values">
      <Answer read={read} what="the values">
        {(list) => (
          <>
            <Heading list={list} />
            {list.percentiles && <Numbers fieldKey={list.key} percentiles={list.percentiles} />}
            {list.total === 0 ? <Empty title="No matching entry has this field" /> : <TopValues list={list} />}
            {list.total > list.values.length && (
              <p className={styles.note}>
                {countOf(list.total - list.values.length, "rarer value")}.{" "}
                {limit < MOST_VALUES && (
                  <Button variant="link" onClick={() => setLimit(Math.min(limit * 5, MOST_VALUES))}>
                    Show more
                  </Button>
                )}
              </p>
            )}
          </>
        )}
      </Answer>
    </section>
  );
}

function Heading({ list: { key, label, total, entries, missing } }: { list: ValueList }): ReactNode {
  const { view, update } = useView();
  return (
    <div className={styles.heading}>
      <code>{label}</code>
      <span>
        {countOf(total, "value")} in {countOf(entries, "entry", "entries")}
        {missing > 0 && `; not in ${formatCount(missing)}`}
      </span>
      <Button
        className={styles.toggle}
        aria-pressed={view.fieldColumn.includes(key)}
        onClick={() => update({ fieldColumn: toggled(view.fieldColumn, key) })}
      >
        <Columns3 /> Show as a column
      </Button>
    </div>
  );
}
