import type { ObjectList, ObjectRow } from "@klogline/parser/model/api/objects";
import type { ReactNode } from "react";
import { formatTime } from "../../ui/time-format.ts";
import { Health } from "./health.tsx";
import styles from "./objects.module.css";

const LEAST_CHARS = 4;
const MOST_CHARS = 48;
/** It stands before the name, which must stay in sight. */
const MOST_NAMESPACE_CHARS = 24;
/** For the padding and the arrow of the sort. */
const SPARE_CHARS = 3;
const ICON_ROOM = "   ";

export interface Column {
  /** As the API's `sort` takes it. */
  id: string;
  title: string;
  widthChars: number;
  cell(row: ObjectRow): ReactNode;
}

function healthText({ exists, live, health }: ObjectRow): string {
  if (exists && live) return health?.text ?? "";
  return live ? "Deleted" : "Manifest only";
}

function healthCell(row: ObjectRow): ReactNode {
  return row.exists && row.live ? <Health health={row.health} /> : <em className={styles.muted}>{healthText(row)}</em>;
}

/** kubectl's columns for one kind, and those that every object has for several. The first page gives their widths. */
export function columnsOf({ columns, objects }: ObjectList, isOneKind: boolean, zone: string): Column[] {
  function column(id: string, textOf: (row: ObjectRow) => string, cell: Column["cell"] = textOf): Column {
    const chars = Math.max(LEAST_CHARS, id.length, ...objects.map((row) => textOf(row).length));
    return {
      id,
      title: id.toUpperCase(),
      widthChars: Math.min(chars, id === "namespace" ? MOST_NAMESPACE_CHARS : MOST_CHARS) + SPARE_CHARS,
      cell,
    };
  }
  const created = ({ createdUs }: ObjectRow): string =>
    createdUs === null ? "" : formatTime(createdUs, zone, { date: true });
  const hasNamespaces = !isOneKind || objects.some(({ namespace }) => namespace !== null);
  const withIcon = (row: ObjectRow): string => ICON_ROOM + healthText(row);
  const health = column("health", withIcon, healthCell);
  // A STATUS column already says how an object is.
  const hasStatus = columns.includes("STATUS");
  const hasHealth = !isOneKind || objects.some((row) => healthText(row) !== "");
  return [
    ...(isOneKind ? [] : [column("kind", ({ kind }) => kind)]),
    ...(hasNamespaces ? [column("namespace", ({ namespace }) => namespace ?? "")] : []),
    column("name", ({ name }) => name),
    ...(hasHealth && !hasStatus ? [health] : []),
    ...columns.map((name) => {
      const textOf = (row: ObjectRow): string => row.cells.find(({ column }) => column === name)?.text ?? "";
      if (name !== "STATUS") return column(name, textOf);
      const isPlain = ({ exists, live, health }: ObjectRow): boolean => exists && live && health?.ok !== false;
      return column(
        name,
        (row) => (isPlain(row) ? textOf(row) : withIcon(row)),
        (row) => (isPlain(row) ? textOf(row) : healthCell(row)),
      );
    }),
    ...(objects.some(({ createdUs }) => createdUs !== null) ? [column("created", created)] : []),
  ];
}
