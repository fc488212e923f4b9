import { type Lists, ListsBuilder } from "../../scan/lists.ts";
import { unpackTokens } from "../../scan/tokens.ts";
import type { IdentityColumns } from "../columns.ts";
import { type Candidate, type Lookup, offer } from "./candidates.ts";

const UUID_LENGTH = 36;
const RUNTIME_ID_LENGTH = 64;
/** Docker prints 12 digits of an id, and crictl 13. */
const SHORT_ID_LENGTH = 12;
const SHORT_ID = /^[0-9a-f]{12,13}$/;
const WRAPPED_ID = /(?:pvc-)?[0-9a-f]{8}(?:(?:[-_][0-9a-f]{4}){3}[-_][0-9a-f]{12}|[0-9a-f]{56}|[0-9a-f]{24})/;
/** A single word, such as "master" or "nginx", is too often just a word. */
const COMPOUND_WORD = /\b[a-z]+(?:[.-][a-z]+)+/g;
const SKETCH_BITS = 17;

/** A word's length and four of its characters, as one number. It rules most tokens out without hashing them whole. */
function sketchOf(word: string): number {
  const end = word.length - 1;
  const tail = (word.charCodeAt(end) << 14) | (word.charCodeAt(end - 1) << 7) | word.charCodeAt(end - 2);
  return Math.imul(tail ^ (word.charCodeAt(0) << 21) ^ (end << 26), 0x9e3779b1) >>> (32 - SKETCH_BITS);
}

/** Finds the known resource that a word of a message stands for. */
export class Vocabulary {
  private readonly byWord: Lookup = new Map();
  private readonly sketches = new Uint8Array(1 << SKETCH_BITS);
  private byShortId: Lookup | undefined;

  /** Container and sandbox ids are most of the vocabulary, so they stay in the map that has them. */
  constructor(private readonly byRuntimeId: Map<string, Candidate>) {}

  add(word: string, candidate: Candidate | null): void {
    if (!candidate) return;
    offer(this.byWord, word, candidate);
    this.sketches[sketchOf(word)] = 1;
  }

  /** By position in `table.tokens`: a ResourceIndex, or -1. */
  resolveTokens({ tokens, tokenCount, values }: IdentityColumns): Int32Array {
    const resources = new Int32Array(tokenCount).fill(-1);
    if (this.byWord.size === 0) return resources;
    let position = 0;
    for (const packed of tokens) {
      unpackTokens(packed, values).forEach((token) => {
        resources[position++] = this.find(token)?.index ?? -1;
      });
    }
    return resources;
  }

  /** By ShapeIndex. Names with no digit are not masked, so they stand in the shape itself. */
  resolveShapes({ shapes }: IdentityColumns): Lists {
    const found = new ListsBuilder();
    for (const { text } of shapes) {
      for (const word of text.match(COMPOUND_WORD) ?? []) {
        const candidate = this.findWhole(word);
        if (candidate) found.items.push(candidate.index);
      }
      found.endRow();
    }
    return found.finish();
  }

  private findWhole(word: string): Candidate | null | undefined {
    const holder = word.length === RUNTIME_ID_LENGTH ? this.byRuntimeId.get(word) : undefined;
    return holder ?? (this.sketches[sketchOf(word)] === 1 ? this.byWord.get(word) : undefined);
  }

  private find(token: string): Candidate | null | undefined {
    const whole = this.findWhole(token);
    if (whole !== undefined) return whole;
    const { length } = token;
    if (token[length - 1] === ".") return this.findWhole(token.slice(0, -1)) ?? this.findWrappedId(token);
    if (length >= SHORT_ID_LENGTH && length <= SHORT_ID_LENGTH + 1 && SHORT_ID.test(token))
      return this.findShortId(token);
    return (length > UUID_LENGTH ? this.findWrappedId(token) : undefined) ?? this.findJoinedPod(token);
  }

  private findShortId(token: string): Candidate | null | undefined {
    if (!this.byShortId) {
      this.byShortId = new Map();
      for (const [id, candidate] of this.byRuntimeId) offer(this.byShortId, id.slice(0, SHORT_ID_LENGTH), candidate);
    }
    return this.byShortId.get(token.slice(0, SHORT_ID_LENGTH));
  }

  /** An id may stand anywhere in a token, as in a disk's name or a systemd scope. */
  private findWrappedId(token: string): Candidate | undefined {
    const id = WRAPPED_ID.exec(token)?.[0];
    const candidate = id && this.findWhole(id.includes("_") ? id.replaceAll("_", "-") : id);
    // Clouds name routes after a node's UID, and such a route outlives the node.
    return candidate && candidate.kind !== "node" ? candidate : undefined;
  }

  /** A name counts within a token only between underscores, which no name contains, and beside its namespace. */
  private findJoinedPod(token: string): Candidate | undefined {
    if (!token.includes("_")) return undefined;
    const parts = token.split("_", 6);
    for (const part of parts) {
      const candidate = this.findWhole(part);
      if (candidate?.kind === "pod" && parts.includes(candidate.namespace ?? "/")) return candidate;
    }
    return undefined;
  }
}
