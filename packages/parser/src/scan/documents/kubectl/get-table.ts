// NAME     READY   STATUS             RESTARTS      AGE
// cart-0   0/1     CrashLoopBackOff   5 (40s ago)   9m
import { kindNamed } from "../../../kubernetes/objects/index.ts";
import type { RawEntry } from "../../types.ts";
import { indentOf, isElision } from "../indent.ts";
import { kindOfPrompt, noteEmptyList, noteList } from "../kubernetes/listings.ts";
import { readSnapshot } from "../kubernetes/snapshots.ts";
import { Block } from "../structured/block.ts";
import type { DocumentHost, DocumentKind, DocumentReader, DocumentResult } from "../types.ts";
import { AGE } from "./age.ts";
import { type Cells, Header, LONGEST_HEADER } from "./header.ts";
import { parseLabels } from "./notations.ts";
import { type CellReader, POD_TABLE, TABLE_KINDS, type TableKind } from "./table-kinds.ts";

const HEADER = /^\s*(?:EVENT\s+)?(?:NAMESPACE\s+)?NAME\s+[A-Z][A-Z\s()%/_-]*$/;
/** `kubectl get all` puts the kind in front. */
const OBJECT_NAME = /^(?:([a-z0-9.-]+)\/)?([a-z0-9][\w.:-]*)(?: \(default\))?$/;
const IS_AGE = new RegExp(`^${AGE}$`);
const LABEL = "[a-z0-9][a-z0-9.-]{0,252}";
/** A pod's row that `grep` has parted from its header. No other text looks like it. */
const LONE_POD_ROW = new RegExp(
  `^\\s*(?:(${LABEL})\\s+)?(?:pod/)?${LABEL}\\s+\\d+/\\d+\\s+[A-Z][\\w:/]+\\s+\\d+(?: \\(\\S+ ago\\))?\\s+${AGE}(\\s+(?:[\\da-f.:]{3,}|<none>)\\s+\\S+)?(?:\\s|$)`,
);
const NO_RESOURCES = /^\s*No resources found(?: in (\S+) namespace)?\.?\s*$/;
/** Cells that have a place of their own among the fields. */
const NAMING_COLUMNS = ["EVENT", "NAMESPACE", "NAME", "LABELS"];

function hasAge(cells: Cells): boolean {
  return [...cells.values()].some((cell) => IS_AGE.test(cell));
}

class GetTableReader implements DocumentReader {
  private readonly entries: RawEntry[] = [];
  private readonly firstRevision: number;

  constructor(
    private readonly table: TableKind | undefined,
    private readonly header: Header,
    private line: number,
    private readonly host: DocumentHost,
    /** Nothing shows that rows were left out. */
    private isWhole: boolean,
  ) {
    this.firstRevision = host.objects.revisions.length;
  }

  take(text: string): boolean {
    this.line++;
    this.isWhole &&= !isElision(text);
    if (indentOf(text) < 0 || isElision(text)) return true;
    const isRow = this.table?.isRow ?? hasAge;
    const aligned = this.header.cut(text);
    const cells = aligned && isRow(aligned) ? aligned : this.header.split(text);
    const [, prefix, name] = OBJECT_NAME.exec(cells.get("NAME") ?? "") ?? [];
    if (name === undefined || !isRow(cells)) return false;
    const kind = this.kindOf(prefix);
    if (kind !== undefined) this.read(kind, name, cells);
    return true;
  }

  close(): DocumentResult {
    if (this.isWhole) noteList(this.host, this.firstRevision, "likely");
    return { format: this.table?.format ?? "kubectl get", entries: this.entries };
  }

  private kindOf(prefix: string | undefined): string | undefined {
    if (this.table?.isRow) return this.table.kind;
    if (prefix) return kindNamed(prefix) ?? prefix.split(".")[0];
    // A custom kind may have the columns of a well-known one. A prompt may be that of an earlier table.
    const prompted = kindOfPrompt(this.host);
    return prompted && !kindNamed(prompted) ? prompted : (this.table?.kind ?? prompted);
  }

  private read(kind: string, name: string, cells: Cells): void {
    const { header, host } = this;
    const table = TABLE_KINDS.find((each) => each.kind === kind);
    // Where AGE holds something else, cells have slid out of their columns.
    const isInPlace = table?.isRow !== undefined || IS_AGE.test(cells.get("AGE") ?? "");
    const cell = ((column, parse = String as never) => {
      if (!isInPlace || !header.has(column)) return undefined;
      return cells.has(column) ? parse(cells.get(column)!) : null;
    }) as CellReader;
    const { metadata, printed, ...rest }: { metadata?: object; printed?: object } =
      (isInPlace && table?.read?.(cell, cells)) || {};
    const namespace = cells.get("NAMESPACE") ?? host.origin.namespace;
    const columns = isInPlace
      ? Object.fromEntries([...cells].filter(([column]) => !NAMING_COLUMNS.includes(column)))
      : {};
    const fields = {
      kind,
      metadata: { name, namespace: cell("NAMESPACE"), labels: cell("LABELS", parseLabels), ...metadata },
      ...rest,
      printed: { ...printed, columns },
    };
    const block = new Block(this.line);
    this.entries.push(
      ...readSnapshot({ kind, namespace, name, source: "table", shows: "part", fields, block, lines: block }, host),
    );
  }
}

function openAtPodRow(text: string, line: number, host: DocumentHost): DocumentReader | undefined {
  const [row, namespace, wide] = LONE_POD_ROW.exec(text) ?? [];
  if (!row) return undefined;
  const header = new Header(`${namespace ? "NAMESPACE " : ""}NAME READY STATUS RESTARTS AGE${wide ? " IP NODE" : ""}`);
  const reader = new GetTableReader(POD_TABLE, header, line - 1, host, false);
  return reader.take(text) ? reader : undefined;
}

export const GET_TABLE: DocumentKind = {
  open(text, line, host) {
    if (text.length > LONGEST_HEADER) return undefined;
    const none = NO_RESOURCES.exec(text);
    if (none) noteEmptyList(host, line, none[1]);
    if (!HEADER.test(text)) return text.includes("/") ? openAtPodRow(text, line, host) : undefined;
    const header = new Header(text);
    const table = TABLE_KINDS.find(({ headers }) => headers.some((names) => header.has(...names.split(" "))));
    return table?.isRow || header.has("AGE") ? new GetTableReader(table, header, line, host, true) : undefined;
  },
};
