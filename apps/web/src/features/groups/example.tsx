import type { ClusterRow, PatternRow } from "@klogline/parser/model/api/groups";
import type { ReactNode } from "react";
import { cutMiddle } from "../../ui/names.ts";
import styles from "./groups.module.css";

/** A longer value would push the words after it out of a closed row. */
const VALUE_CHARS = 40;
/** A line that is this much longer than its cause says something more. */
const MORE_CHARS = 12;

/** The group's first entry. Its variable parts recede, so that the eye finds the words that all its entries share. */
export function Example({ group, whole }: { group: ClusterRow | PatternRow; whole: boolean }): ReactNode {
  const { example = [] } = group;
  if (example.length === 0) return "(no message)";
  const line = ("line" in group && group.line) || "";
  const saysMore = line.length > example.reduce((sum, { text }) => sum + text.length, MORE_CHARS);
  return (
    <>
      {example.map(({ text, variable }, at) => (
        <span key={at} className={variable ? styles.variable : undefined}>
          {variable && !whole && at < example.length - 1 ? cutMiddle(text, VALUE_CHARS) : text}
        </span>
      ))}
      {saysMore && <span className={styles.line}>{line}</span>}
    </>
  );
}
