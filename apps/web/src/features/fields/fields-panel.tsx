import type { FieldList } from "@klogline/parser/model/api/fields";
import { type ReactNode, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { formatCount, formatShare } from "../../ui/counts.ts";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { useTypedText } from "../../ui/use-typed-text.ts";
import { useView } from "../../view-state/use-view.tsx";
import { FieldValues } from "./field-values.tsx";
import styles from "./fields.module.css";

/** The fields that the matching entries have, beside the top values of the chosen one. */
export function FieldsPanel(): ReactNode {
  const { view, filters } = useView();
  const read = useRead("fields", filters);
  return (
    <Answer read={read} what="the fields">
      {(all) => {
        const chosen = view.countBy ?? all.fields[0]?.key;
        if (chosen === undefined) return <NoFields />;
        return (
          <div className={styles.panel}>
            <FieldChooser all={all} chosen={chosen} />
            <FieldValues key={chosen} fieldKey={chosen} />
          </div>
        );
      }}
    </Answer>
  );
}

function NoFields(): ReactNode {
  return (
    <Empty title="The matching entries have no fields">
      Fields come from JSON, logfmt, klog, access lines and audit records. To count what varies in plain text, open a
      row under Patterns or Error clusters.
    </Empty>
  );
}

function FieldChooser({ all, chosen }: { all: FieldList; chosen: string }): ReactNode {
  const { filters, update } = useView();
  const [search, setSearch] = useState("");
  const [typed, setTyped] = useTypedText(search, setSearch);
  const found = useRead("fields", search === "" ? null : { ...filters, search });
  const { fields, total } = found.data ?? all;
  return (
    <div className={styles.chooser}>
      <input
        type="search"
        aria-label="Find a field"
        placeholder="Find a field"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <ul aria-label="Fields">
        {fields.map(({ key, label, share }) => (
          <li key={key}>
            <button type="button" aria-pressed={key === chosen} title={label} onClick={() => update({ countBy: key })}>
              <code>{label}</code>
              <span title="About this share of the matching entries have it">{formatShare(share)}</span>
            </button>
          </li>
        ))}
        {found.error && <li className={styles.note}>Could not search the fields: {found.error.message}</li>}
        {total === 0 && <li className={styles.note}>No field matches.</li>}
        {total > fields.length && (
          <li className={styles.note}>Search to find {formatCount(total - fields.length)} more.</li>
        )}
      </ul>
    </div>
  );
}
