import type { EntryTable } from "../../scan/table.ts";
import { type Draft, type Lookup, offer } from "./drafts.ts";

const UUID_LENGTH = 36;
const RUNTIME_ID_LENGTH = 64;
/** Docker prints 12 digits of an id, and crictl 13. */
const SHORT_ID_LENGTH = 12;
const SHORT_ID = /^[0-9a-f]{12,13}$/;
const WRAPPED_ID = /(?:pvc-)?[0-9a-f]{8}(?:[-_][0-9a-f]{4}){3}[-_][0-9a-f]{12}|[0-9a-f]{64}|[0-9a-f]{32}/;
/** A single word, such as "master" or "nginx", is too often just a word. */
const COMPOUND_WORD = /[a-z]+(?:[.-][a-z]+)+/g;

/** Finds the known resource that a word of a message stands for. */
export class Vocabulary {
  private readonly byWord: Lookup = new Map();
  private readonly byShortId: Lookup = new Map();

  add(word: string, draft: Draft | null): void {
    if (!draft) return;
    offer(this.byWord, word, draft);
    if (word.length === RUNTIME_ID_LENGTH) offer(this.byShortId, word.slice(0, SHORT_ID_LENGTH), draft);
  }

  private find(token: string): Draft | null | undefined {
    const exact = this.byWord.get(token);
    if (exact !== undefined) return exact;
    if (token.endsWith(".")) return this.byWord.get(token.replace(/\.{1,3}$/, "")) ?? this.findWrapped(token);
    if (token.length <= SHORT_ID_LENGTH + 1 && SHORT_ID.test(token))
      return this.byShortId.get(token.slice(0, SHORT_ID_LENGTH));
    return this.findWrapped(token);
  }

  /** An id may stand anywhere in a token. A name counts only between underscores, which no name contains. */
  private findWrapped(token: string): Draft | null | undefined {
    const id = token.length > UUID_LENGTH ? WRAPPED_ID.exec(token)?.[0] : undefined;
    const wrapped = id === undefined || id === token ? undefined : this.byWord.get(id.replaceAll("_", "-"));
    // Clouds name routes after a node's UID, and such a route outlives the node.
    if (wrapped && wrapped.kind !== "node") return wrapped;
    if (!token.includes("_")) return undefined;
    const parts = token.split("_");
    return parts
      .map((part) => this.byWord.get(part))
      .find((draft) => draft?.kind === "pod" && draft.namespace !== null && parts.includes(draft.namespace));
  }

  /** By position in `table.tokens`: a ResourceIndex, or -1. */
  resolveTokens({ tokens, tokenCount }: EntryTable): Int32Array {
    const resources = new Int32Array(tokenCount).fill(-1);
    if (this.byWord.size === 0) return resources;
    let position = 0;
    for (const token of tokens) resources[position++] = this.find(token)?.index ?? -1;
    return resources;
  }

  /** By ShapeIndex. Names with no digit are not masked, so they stand in the shape itself. */
  resolveShapes({ shapes }: EntryTable): number[][] {
    const words = new Map([...this.byWord].filter(([word, draft]) => draft && !/\d/.test(word) && /[.-]/.test(word)));
    return shapes.map(({ text }) => {
      const found = words.size === 0 ? null : text.match(COMPOUND_WORD);
      return found?.flatMap((word) => words.get(word)?.index ?? []) ?? [];
    });
  }
}
