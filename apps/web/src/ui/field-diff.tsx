import type { FieldDiff } from "@klogline/parser/model/api/object-changes";
import type { ReactNode } from "react";
import styles from "./field-diff.module.css";

const LINE_TAGS = { "-": "del", "+": "ins", " ": "span", "…": "i" } as const;

export function FieldDiffView({ field: { path, lines } }: { field: FieldDiff }): ReactNode {
  return (
    <div className={styles.field}>
      <code>{path}</code>
      <pre className={styles.lines}>
        {lines.length === 0 && <del>- removed</del>}
        {lines.map(({ sign, text }, at) => {
          const Tag = LINE_TAGS[sign];
          return <Tag key={at}>{`${sign} ${text}`}</Tag>;
        })}
      </pre>
    </div>
  );
}
