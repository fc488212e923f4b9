import type { IncidentFile } from "./incident-file.ts";
import type { IndexColumns, Positions } from "./incident-index.ts";
import type { StoredColumns } from "./stored-column.ts";

/** Fills a column with what each entry's shape has. */
function byEntry<A extends Uint8Array | Int32Array | Positions>(
  column: A,
  shape: Positions,
  byShape: ArrayLike<number>,
): A {
  for (let entry = 0, { length } = shape; entry < length; entry++) column[entry] = byShape[shape[entry]!]!;
  return column;
}

/** Loads each column when it is first used. */
export function wholeColumns(file: IncidentFile, stored: StoredColumns): IndexColumns {
  const { count } = stored;
  let level: Uint8Array | undefined;
  let pattern: Positions | undefined;
  let cluster: Int32Array | undefined;
  return {
    count,
    get wholeSecond() {
      return stored.wholeSecond.all();
    },
    get timeUs() {
      return stored.timeUs.all();
    },
    get stream() {
      return stored.stream.all();
    },
    get shape() {
      return stored.shape.all();
    },
    get line() {
      return stored.line.all();
    },
    get lastLine() {
      return stored.lastLine.all();
    },
    get level() {
      level ??= byEntry(new Uint8Array(count), stored.shape.all(), file.part("shapeLevels"));
      return level;
    },
    get pattern() {
      // There are no more patterns than shapes, so they fit in the same type.
      pattern ??= byEntry(stored.shape.all().slice(), stored.shape.all(), file.part("shapePatterns"));
      return pattern;
    },
    get cluster() {
      cluster ??= byEntry(new Int32Array(count), stored.shape.all(), file.part("shapeClusters"));
      return cluster;
    },
  };
}
