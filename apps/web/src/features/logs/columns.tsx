import type { EntriesQuery, Entry } from "@klogline/parser/model/api/entries";
import type { FindingView } from "@klogline/parser/model/api/findings";
import { columnVisibilityFeature, createColumnHelper, tableFeatures } from "@tanstack/react-table";
import { createContext, memo, type ReactNode, use } from "react";
import { countOf, formatCount } from "../../ui/counts.ts";
import { EvidenceNumber } from "../../ui/evidence-number.tsx";
import { LevelBadge } from "../../ui/level-badge.tsx";
import { cutMiddle, hostOf, qualifiedName } from "../../ui/names.ts";
import { formatTime } from "../../ui/time-format.ts";
import { useFieldLabel } from "../../view-state/use-field-label.ts";
import styles from "./logs.module.css";
import type { Sought } from "./matches.ts";
import { bringMatchIntoView, messageParts, withShownMatches } from "./message-parts.ts";
import { useMatches } from "./use-matches.ts";

export interface LogRow {
  rank: number;
  /** Undefined until its page comes. */
  entry: Entry | undefined;
}

export interface CellSettings {
  zone: string;
  /** The incident spans several days. */
  date: boolean;
  names: boolean;
  wrap: boolean;
  sought: Sought;
  evidence: FindingView["evidence"];
  /** By column, but for the message, which has the rest. */
  chars: Map<string, number>;
  widths: Map<string, number>;
  messageChars: number;
}

export const CellContext = createContext<CellSettings | null>(null);

/** What the padding of a cell takes. */
const GAP_CHARS = 2;

function fieldColumnId(position: number): string {
  return `field-${position}`;
}

export function columnChars(date: boolean, tableChars: number, fieldKeys: string[]): Map<string, number> {
  const roomy = tableChars > 120;
  return new Map([
    ["time", date ? 21 : 15],
    ["level", 3],
    ["node", roomy ? 17 : 11],
    ["component", roomy ? 20 : 13],
    ["resource", roomy ? 28 : 18],
    ["source", roomy ? 26 : 18],
    ...fieldKeys.map((_, at) => [fieldColumnId(at), roomy ? 22 : 14] as const),
  ]);
}

type CellProps = { entry: Entry };

function Time({ entry }: CellProps): ReactNode {
  const { zone, date } = use(CellContext)!;
  const text = formatTime(entry.timeUs, zone, { date, decimals: entry.wholeSecond ? 0 : 3 });
  return text.replace(/^\d{4}-/, "");
}

function Fitted({ column, text }: { column: string; text: string }): ReactNode {
  return <span title={text}>{cutMiddle(text, use(CellContext)!.chars.get(column)! - GAP_CHARS)}</span>;
}

export function FieldName({ fieldKey }: { fieldKey: string }): ReactNode {
  const label = useFieldLabel(fieldKey);
  return <span title={label}>{label}</span>;
}

function NodeName({ entry: { links } }: CellProps): ReactNode {
  const name = links.find(({ kind }) => kind === "node")?.name;
  return name && <Fitted column="node" text={hostOf(name)} />;
}

function Resource({ entry: { links } }: CellProps): ReactNode {
  const link = links.find(({ kind }) => kind === "pod") ?? links.find(({ kind }) => kind !== "node");
  return link && <Fitted column="resource" text={qualifiedName(link)} />;
}

function Message({ entry }: CellProps): ReactNode {
  const { sought, names, wrap, evidence, messageChars } = use(CellContext)!;
  const [firstLine = "", ...moreLines] = entry.message.trimEnd().split("\n");
  const matched = useMatches(entry.message, sought);
  const named = messageParts(wrap ? entry.message : firstLine, matched, names ? entry.names : []);
  const parts = withShownMatches(named, useMatches(named.map(({ text }) => text).join(""), sought));
  const foldedLines = entry.truncated ? Math.max(entry.lines - 1, moreLines.length) : moreLines.length;
  const matchIsFolded = matched.includes(1, firstLine.length);
  const cited = evidence.findIndex((citation) => citation.entry === entry.id);
  return (
    <div className={styles.message}>
      {cited >= 0 && <EvidenceNumber number={cited + 1} inferred={evidence[cited]!.inferred} />}
      {entry.repeats > 1 && <span className={styles.tag}>×{formatCount(entry.repeats)}</span>}
      <span className={styles.text}>
        {(wrap ? parts : bringMatchIntoView(parts, messageChars)).map(({ start, text, matched, original }) => {
          if (matched)
            return (
              <mark key={start} title={original}>
                {text}
              </mark>
            );
          if (original === undefined) return text;
          return (
            <abbr key={start} title={original}>
              {text}
            </abbr>
          );
        })}
      </span>
      {foldedLines > 0 && !wrap && (
        <span className={styles.tag} data-matched={matchIsFolded}>
          +{countOf(foldedLines, "line")}
        </span>
      )}
    </div>
  );
}

export const FEATURES = tableFeatures({ columnVisibilityFeature });
const helper = createColumnHelper<typeof FEATURES, LogRow>();

type Column = ReturnType<typeof helper.display>;

function column(id: string, header: string | (() => ReactNode), Cell: (props: CellProps) => ReactNode): Column {
  const Remembered = memo(Cell);
  return helper.display({
    id,
    header,
    cell: ({ row: { original } }) => original.entry && <Remembered entry={original.entry} />,
  });
}

const BEFORE_FIELDS = [
  column("time", "Time", Time),
  column("level", "Level", ({ entry }) => <LevelBadge level={entry.level} />),
  column("node", "Node", NodeName),
  column("component", "Component", ({ entry }) => <span title={entry.component}>{entry.component}</span>),
  column("resource", "Resource", Resource),
  column("source", "Source", ({ entry }) => <Fitted column="source" text={`${entry.file}:${entry.line}`} />),
];
const MESSAGE = column("message", "Message", Message);

export function fieldKeysOf(query: EntriesQuery): string[] {
  return [query.fieldColumn ?? []].flat();
}

/** The fields that the user made columns stand before the message. */
export function columnsFor(fieldKeys: string[]): Column[] {
  const fields = fieldKeys.map((key, at) =>
    column(
      fieldColumnId(at),
      () => <FieldName fieldKey={key} />,
      ({ entry }) => <Fitted column={fieldColumnId(at)} text={entry.values?.[at] ?? ""} />,
    ),
  );
  return [...BEFORE_FIELDS, ...fields, MESSAGE];
}
