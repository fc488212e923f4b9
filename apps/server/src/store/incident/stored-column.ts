import type { EntryIndex } from "@klogline/parser/scan/table";
import { addUpSteps, type ColumnCodec, type Numbers } from "./column-codecs.ts";
import { bufferOf } from "./compression.ts";
import type { IncidentFile } from "./incident-file.ts";
import { CHUNK_BYTES } from "./kernel/kernel.ts";
import { PARTS, type Part } from "./parts.ts";

export type ColumnName = "timeUs" | "wholeSecond" | "stream" | "shape" | "line" | "lastLine" | "bodyStart" | "linkSet";

/**
 * A value for each entry. A large column has hundreds of chunks and a page of entries needs only a few, so each chunk
 * is unpacked on first use. The unfilled part of the array costs no memory until it is written.
 */
export class StoredColumn<Name extends ColumnName> {
  private readonly values: Numbers;
  private readonly isRising: boolean;
  /** An entry's chunk is its index shifted by this much. */
  private readonly shift: number;
  /** By chunk. */
  private readonly isLoaded: Uint8Array;
  /** How many chunks are not loaded yet. */
  private missing: number;

  constructor(
    private readonly file: IncidentFile,
    private readonly name: Name,
    count: number,
  ) {
    const codec: Pick<ColumnCodec<Numbers>, "typeOf" | "isRising"> = PARTS[name];
    this.values = new (codec.typeOf(() => file.lastChunk(name).at(-1)!))(count);
    this.isRising = codec.isRising === true;
    this.shift = Math.log2(CHUNK_BYTES / this.values.BYTES_PER_ELEMENT);
    this.missing = Math.ceil(this.values.byteLength / CHUNK_BYTES);
    this.isLoaded = new Uint8Array(this.missing);
  }

  at(entry: EntryIndex): number {
    if (this.missing > 0 && this.isLoaded[entry >>> this.shift] === 0) this.load(entry >>> this.shift);
    return this.values[entry]!;
  }

  /** For loops over many entries. */
  all(): Part<Name> {
    for (let chunk = 0; this.missing > 0; chunk++) if (this.isLoaded[chunk] === 0) this.load(chunk);
    return this.values as Part<Name>;
  }

  private load(last: number): void {
    const { values, isLoaded, shift } = this;
    // Steps can be added up only from the column's start.
    for (let chunk = this.isRising ? isLoaded.indexOf(0) : last; chunk <= last; chunk++) {
      bufferOf(values).set(this.file.chunk(this.name, chunk), chunk * CHUNK_BYTES);
      if (this.isRising) addUpSteps(values.subarray(Math.max(0, (chunk << shift) - 1), (chunk + 1) << shift));
      isLoaded[chunk] = 1;
      this.missing--;
    }
  }
}

export type StoredColumns = { readonly [Name in ColumnName]: StoredColumn<Name> } & { readonly count: number };

export function storedColumns(file: IncidentFile): StoredColumns {
  const count = file.bytesOfPart("wholeSecond");
  const column = <Name extends ColumnName>(name: Name): StoredColumn<Name> => new StoredColumn(file, name, count);
  return {
    count,
    timeUs: column("timeUs"),
    wholeSecond: column("wholeSecond"),
    stream: column("stream"),
    shape: column("shape"),
    line: column("line"),
    lastLine: column("lastLine"),
    bodyStart: column("bodyStart"),
    linkSet: column("linkSet"),
  };
}
