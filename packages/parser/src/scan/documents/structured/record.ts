import type { RawEntry } from "../../types.ts";
import type { DocumentHost } from "../types.ts";
import type { Mapping } from "../value.ts";
import type { Block } from "./block.ts";

/** One object in JSON, YAML or CSV: alone, on a line of its own, or in a list. */
export interface RecordKind {
  /** What the receipt calls it, such as "events". */
  name: string;
  matches(value: Mapping): boolean;
  read(value: Mapping, block: Block, host: DocumentHost): RawEntry[];
}
