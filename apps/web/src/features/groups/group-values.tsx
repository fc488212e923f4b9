import { type ReactNode, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf } from "../../ui/counts.ts";
import { Answer, Failed } from "../../ui/panel-state.tsx";
import { apiFilters } from "../../view-state/filters.ts";
import { TopValues } from "../../view-state/top-values.tsx";
import { useView } from "../../view-state/use-view.tsx";
import type { View } from "../../view-state/view.ts";
import styles from "./groups.module.css";

const SHOWN_FIELDS = 8;
const SHOWN_VALUES = 5;

/** The top values of what varies in a pattern or an error cluster. */
export function GroupValues({ narrowing }: { narrowing: Partial<View> }): ReactNode {
  const { view, update } = useView();
  const filters = apiFilters({ ...view, ...narrowing });
  const fieldsRead = useRead("fields", { ...filters, limit: SHOWN_FIELDS });
  const fields = fieldsRead.data?.fields ?? [];
  const [picked, setPicked] = useState<string>();
  // In a structured message, the error field holds the address or the path that people look for.
  const key = picked ?? (fields.find((field) => /^err(?:or)?$/.test(field.key)) ?? fields[0])?.key;
  const read = useRead("values", key === undefined ? null : { ...filters, key, limit: SHOWN_VALUES });
  if (fieldsRead.error) return <Failed what="its values" error={fieldsRead.error} />;
  if (key === undefined) return null;
  return (
    <div className={styles.values}>
      <div className={styles.fields}>
        Count by
        {fields.map((field) => (
          <button key={field.key} type="button" aria-pressed={field.key === key} onClick={() => setPicked(field.key)}>
            <code>{field.label}</code>
          </button>
        ))}
        <Button variant="link" onClick={() => update({ ...narrowing, tab: "fields", countBy: key })}>
          {read.data && read.data.total > SHOWN_VALUES ? `All ${countOf(read.data.total, "value")}` : "Open in Fields"}
        </Button>
      </div>
      <Answer read={read} what="its values">
        {(list) => <TopValues list={list} narrowing={narrowing} />}
      </Answer>
    </div>
  );
}
