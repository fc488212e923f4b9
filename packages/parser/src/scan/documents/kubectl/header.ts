// NAME     READY   STATUS             RESTARTS      AGE   NOMINATED NODE

/** A row's cells by their columns' names. Empty cells and kubectl's "<none>" are left out. */
export type Cells = Map<string, string>;

/** The names that have a space in them, which matters where a paste has lost its alignment. */
const COLUMN_NAME =
  /(?:LAST|FIRST) SEEN|NOMINATED NODE|READINESS GATES|ACCESS MODES|RECLAIM POLICY|NODE SELECTOR|LAST SCHEDULE|MIN AVAILABLE|MAX UNAVAILABLE|ALLOWED DISRUPTIONS|\S+/g;
/** A cell is one word, but for the age of the last restart in "5 (40s ago)". */
const LOOSE_CELL = /\S+(?: \(\S+ ago\))?/g;

export const LONGEST_HEADER = 5000;

export class Header {
  /** In capitals, with no spaces. */
  readonly names: string[] = [];
  private readonly starts: number[] = [];

  constructor(text: string) {
    for (const { 0: name, index } of text.matchAll(COLUMN_NAME)) {
      this.names.push(name.toUpperCase().replace(" ", ""));
      this.starts.push(index);
    }
  }

  has(...names: string[]): boolean {
    return names.every((name) => this.names.includes(name));
  }

  /** Cuts a row under the names, which alone tells where cells are empty. Undefined if it does not line up. */
  cut(row: string): Cells | undefined {
    const cells = this.starts.map((start, at) => row.slice(at === 0 ? 0 : start, this.starts[at + 1]));
    const linesUp = cells.every(
      (cell, at) =>
        at === 0 || cell.trim() === "" || (!cell.startsWith(" ") && row.startsWith("  ", this.starts[at]! - 2)),
    );
    return linesUp ? this.named(cells) : undefined;
  }

  /** Splits a row at its gaps, for watch output and pastes, whose rows do not line up. */
  split(row: string): Cells {
    const wide = row.trim().split(/\s{2,}|\t/);
    return this.named(wide.length === this.names.length ? wide : (row.match(LOOSE_CELL) ?? []));
  }

  private named(values: string[]): Cells {
    const cells: Cells = new Map();
    this.names.forEach((name, at) => {
      const value = values[at]?.trim();
      if (value && value !== "<none>" && value !== "<unset>") cells.set(name, value);
    });
    return cells;
  }
}
