import { release, rowCount } from "../../scan/lists.ts";
import { FIELDS, type Field } from "../../scan/mentions/mention.ts";
import type { IdentityColumns } from "../columns.ts";

/** Names that one message gives together, and that refer to at most one pod, one volume and one node. */
export type Mention = Readonly<Record<Field, string | undefined>>;

/** A stream's origin names a pod, a container and a workload just as a message does. */
const ORIGIN_FIELDS = ["namespace", "pod", "podUid", "container", "containerId", "workload", "workloadKind"] as const;

/**
 * The table's mentions and, after them, one for each stream's origin. There may be a million, so they are kept as a
 * column for each field, and a column that none of them has costs no memory.
 */
export class Mentions {
  readonly count: number;
  /** For each field, a function from a row to its value. */
  readonly read: Record<Field, (row: number) => string | undefined>;
  /** By position in FIELDS, then by row: a position in `values`. */
  private readonly columns: Uint32Array[];
  private readonly values: (string | undefined)[];
  private readonly rowsByField = new Map<Field, number[]>();

  constructor(table: IdentityColumns) {
    const streamsStart = rowCount(table.mentions);
    this.count = streamsStart + table.streams.length;
    this.columns = FIELDS.map(() => new Uint32Array(this.count));
    this.values = [undefined, ...table.values];
    this.fill(table);
    table.streams.forEach(({ origin }, stream) => {
      for (const field of ORIGIN_FIELDS) {
        if (origin[field] !== undefined)
          this.column(field)[streamsStart + stream] = this.values.push(origin[field]) - 1;
      }
    });
    this.respellUids();
    const { values } = this;
    const readers = this.columns.map((column, tag) => [FIELDS[tag], (row: number) => values[column[row]!]]);
    this.read = Object.fromEntries(readers);
  }

  /** The rows that have the field, in order. */
  having(field: Field): number[] {
    let rows = this.rowsByField.get(field);
    if (!rows) {
      rows = filledRows(this.column(field));
      this.rowsByField.set(field, rows);
    }
    return rows;
  }

  /** All of a row, for the few that need it. */
  at(row: number): Mention {
    return Object.fromEntries(FIELDS.map((field) => [field, this.read[field](row)])) as Mention;
  }

  /** Gives the columns' memory back. No row can be read afterwards. */
  release(): void {
    release(...this.columns);
    this.rowsByField.clear();
  }

  private column(field: Field): Uint32Array {
    return this.columns[FIELDS.indexOf(field)]!;
  }

  private fill({ mentions: { offsets, items } }: IdentityColumns): void {
    const { columns } = this;
    for (let row = 0, at = 0, { length } = items; at < length; at += 2) {
      while (at === offsets[row + 1]) row++;
      columns[items[at]!]![row] = items[at + 1]! + 1;
    }
  }

  /** systemd's slices write a UID with "_". */
  private respellUids(): void {
    const { values } = this;
    const column = this.column("podUid");
    const respelled = new Uint32Array(values.length);
    for (let row = 0, { length } = column; row < length; row++) {
      const position = column[row]!;
      if (position === 0) continue;
      if (respelled[position] === 0) {
        const uid = values[position]!;
        respelled[position] = uid[8] === "_" ? values.push(uid.replaceAll("_", "-")) - 1 : position;
      }
      column[row] = respelled[position]!;
    }
  }
}

function filledRows(column: Uint32Array): number[] {
  const rows: number[] = [];
  for (let row = 0, { length } = column; row < length; row++) if (column[row] !== 0) rows.push(row);
  return rows;
}
