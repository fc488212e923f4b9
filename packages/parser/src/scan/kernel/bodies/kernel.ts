import type { Lists } from "../../lists.ts";
import type { Capture, EntryTable, ShapeIndex } from "../../table.ts";
import type { PackedTokens } from "../../tokens.ts";
import { PIECE_BYTES } from "../lines/kernel.ts";
import { type Address, type BaseExports, type List, MAX_BODY_BYTES, Memory } from "../memory.ts";
import type { Need, Reads } from "../shared.ts";
import instantiate from "./index.as.ts?wasm";

type Listed = "token" | "mention" | "signal";
type Interned = "value" | "mention" | "signal";
type ListName =
  | "shapeColumn"
  | `token${"Places" | "Content"}`
  | `${Listed}${"Offsets" | "Items"}`
  | `${Interned}${"Ends" | "Content"}`;

interface Exports extends BaseExports, Record<ListName, List> {
  rowKind(): number;
  rowSite(): Address;
  rowBody(): Address;
  rowBodyBytes(): number;
  knownShape: { value: number };
  startSegment(maxForms: number): void;
  startPiece(start: Address, bytes: number): void;
  addRows(): Need;
  blankBody(): Address;
  addShape(position: number, reads: Reads): Need;
  forgetShapes(): void;
  addCapture(tag: number, value: Address, bytes: number): void;
  endCaptures(isSignal: number): void;
  endRow(): void;
  addPlan(length: number): Address;
  packTokens(): void;
}

/** The arrays are views, good until the kernel is next used. Tokens count from the start of the segment. */
export type BodyColumns = Pick<EntryTable, "shape" | `${Listed}Lists`> & { tokens: PackedTokens };

/** Turns the bodies of segment after segment into shapes, tokens, mentions and signals. */
export class BodyKernel {
  private readonly exports = instantiate<Exports>();
  private readonly memory = new Memory(this.exports);
  private readonly piece = this.memory.allocate(PIECE_BYTES + 3 * MAX_BODY_BYTES);

  /** Plans are forgotten here if there are more forms than this. */
  startSegment(maxForms: number): void {
    this.exports.startSegment(maxForms);
  }

  loadPiece(records: Uint8Array): void {
    this.memory.bytes(this.piece, records.length).set(records);
    this.exports.startPiece(this.piece, records.length);
  }

  /** Goes on until the piece ends, or a row needs something. That row is then the current one. */
  addRows(): Need {
    return this.exports.addRows();
  }

  /** Of the current row: counted from 0 in the order of `addShape`. */
  get knownShape(): number {
    return this.exports.knownShape.value;
  }

  addShape(position: ShapeIndex, reads: Reads): Need {
    return this.exports.addShape(position, reads);
  }

  forgetShapes(): void {
    this.exports.forgetShapes();
  }

  /** Of the current row. */
  row(): { kind: number; site: Uint8Array; body: Uint8Array } {
    const { exports, memory } = this;
    const [site, body] = [exports.rowSite(), exports.rowBody()];
    return {
      kind: exports.rowKind(),
      site: memory.bytes(site, body - site),
      body: memory.bytes(body, exports.rowBodyBytes()),
    };
  }

  /** The row's body with "0" for each variable token. */
  blankBody(): Uint8Array {
    return this.memory.bytesOf({ value: this.exports.blankBody() });
  }

  finishRow(mentions: Capture[][], signals: Capture[][]): void {
    for (const captures of mentions) this.addCaptures(captures, 0);
    for (const captures of signals) this.addCaptures(captures, 1);
    this.exports.endRow();
  }

  /** For the row's form. An empty plan says that it can have none. */
  addPlan(plan: number[]): void {
    this.memory.numbers(this.exports.addPlan(plan.length), plan.length).set(plan);
  }

  finishSegment(): BodyColumns {
    const { exports, memory } = this;
    exports.packTokens();
    const lists = (name: Listed): Lists => ({
      offsets: memory.numbersOf(exports[`${name}Offsets`]),
      items: memory.numbersOf(exports[`${name}Items`]),
    });
    const places = new Int32Array(memory.numbersOf(exports.tokenPlaces));
    return {
      shape: memory.numbersOf(exports.shapeColumn),
      tokenLists: lists("token"),
      mentionLists: lists("mention"),
      signalLists: lists("signal"),
      tokens: { places, content: memory.bytesOf(exports.tokenContent).slice() },
    };
  }

  finish(): Pick<EntryTable, "values" | "mentions" | "signals"> {
    const { exports, memory } = this;
    const captures = (name: "mention" | "signal"): Lists => {
      const ends = memory.numbersOf(exports[`${name}Ends`]);
      const offsets = new Uint32Array(ends.length + 1);
      for (let row = 0; row < ends.length; row++) offsets[row + 1] = ends[row]! >>> 2;
      return { offsets, items: memory.numbersOf(exports[`${name}Content`]).slice() };
    };
    const content = memory.bytesOf(exports.valueContent);
    const ends = memory.numbersOf(exports.valueEnds);
    const values = Array.from(ends, (end, at) => memory.decode(content.subarray(at === 0 ? 0 : ends[at - 1], end)));
    return { values, mentions: captures("mention"), signals: captures("signal") };
  }

  private addCaptures(captures: Capture[], isSignal: number): void {
    const { exports, memory } = this;
    for (const { tag, value } of captures) exports.addCapture(tag, memory.scratch, memory.encode(value));
    exports.endCaptures(isSignal);
  }
}
