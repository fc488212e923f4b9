import type { IncidentFile } from "./incident-file.ts";
import type { IndexColumns, Positions } from "./incident-index.ts";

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
export function storedColumns(file: IncidentFile): IndexColumns {
  const wholeSecond = file.part("wholeSecond");
  const count = wholeSecond.length;
  let level: Uint8Array | undefined;
  let pattern: Positions | undefined;
  let cluster: Int32Array | undefined;
  return {
    count,
    wholeSecond,
    get timeUs() {
      return file.part("timeUs");
    },
    get stream() {
      return file.part("stream");
    },
    get shape() {
      return file.part("shape");
    },
    get line() {
      return file.part("line");
    },
    get lastLine() {
      return file.part("lastLine");
    },
    get level() {
      level ??= byEntry(new Uint8Array(count), file.part("shape"), file.part("shapeLevels"));
      return level;
    },
    get pattern() {
      // There are no more patterns than shapes, so they fit in the same type.
      pattern ??= byEntry(file.part("shape").slice(), file.part("shape"), file.part("shapePatterns"));
      return pattern;
    },
    get cluster() {
      cluster ??= byEntry(new Int32Array(count), file.part("shape"), file.part("shapeClusters"));
      return cluster;
    },
  };
}
