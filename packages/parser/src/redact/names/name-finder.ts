import type { Edit } from "../edit.ts";
import { type Pseudonyms, stemOf } from "../pseudonyms.ts";
import type { NameCategory } from "./known-names.ts";
import { isAmbiguous, isDistinctive, type Phrase } from "./phrases.ts";
import { NameSettings } from "./settings.ts";

/** The names that start with the same words. */
interface Branch {
  next: Map<string, Branch> | undefined;
  /** For the name that ends here: by word, the category under which it is replaced. */
  categories: (NameCategory | undefined)[] | undefined;
}

const SKETCH_BITS = 22;
const NEXT_WORD = /(?:[-_./]|\\{1,4}(?:x2[def]|u002[def]|\/)|%(?:25)?(?:2[DEFdef]|5[Ff]))([A-Za-z\d]+)/y;
const ESCAPE_TAIL =
  /(?<=\\)(?:x[\da-f]{2}|u[\da-fA-F]{4})|(?<=%)(?:25)?[2-7][\dA-Fa-f]|(?<=\[(?:\d{1,3};){0,4})\d{1,3}m/y;
const PART = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

const [OTHER, LOWER, UPPER, DIGIT] = [0, 1, 2, 4];
const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const char = String.fromCharCode(code);
  return /[a-z]/.test(char) ? LOWER : /[A-Z]/.test(char) ? UPPER : /\d/.test(char) ? DIGIT : OTHER;
});
const [BACKSLASH, PERCENT, BRACKET, SEMICOLON] = Array.from("\\%[;", (char) => char.charCodeAt(0));

/** Equal in either case. */
function mix(hash: number, code: number): number {
  return Math.imul(hash ^ (code | 0x20), 0x9e3779b1);
}

function sketchOf(word: string): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = mix(hash, word.charCodeAt(at));
  return hash >>> (32 - SKETCH_BITS);
}

/** One search through one text. */
interface Search {
  text: string;
  edits: Edit[];
  /** The text is itself a name, so no word in it is prose. */
  isName: boolean;
  /** The end of the last name. A shorter name within it is none. */
  matchedTo: number;
}

/** Finds names word by word, so that one is found wherever it is embedded, and is replaced alike everywhere. */
export class NameFinder {
  private readonly root: Branch = { next: new Map(), categories: undefined };
  /** The stems that are replaced wherever they stand. */
  private readonly distinctive = new Map<string, NameCategory>();
  private readonly ambiguous = new Map<string, Set<NameCategory>>();
  /** Rules out most words without making a string of them. */
  private readonly sketches = new Uint8Array(1 << SKETCH_BITS);
  private readonly settings = new NameSettings();

  constructor(
    phrases: Iterable<Phrase>,
    private readonly pseudonyms: Pseudonyms,
  ) {
    for (const phrase of phrases) if (phrase.length > 0) this.add(phrase);
  }

  find(text: string, edits: Edit[], isName: boolean): void {
    const search: Search = { text, edits, isName, matchedTo: 0 };
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code < 128 && CLASSES[code] !== OTHER) at = this.readWord(search, afterEscape(text, at));
    }
  }

  private add(phrase: Phrase): void {
    const first = phrase[0]!;
    this.sketches[sketchOf(first.text)] = 1;
    for (const word of phrase) {
      const stem = stemOf(word.text);
      this.pseudonyms.avoid(stem);
      const isWholeName = phrase.length === 1 && word.text === stem && word.category && !isAmbiguous(phrase);
      if (!(isWholeName || isDistinctive(word)) || this.distinctive.has(stem)) continue;
      this.distinctive.set(stem, word.category!);
      this.sketches[sketchOf(stem)] = 1;
    }
    if (isAmbiguous(phrase)) {
      if (first.category) this.ambiguous.set(first.text, new Set(this.ambiguous.get(first.text)).add(first.category));
      return;
    }
    let branch = this.root;
    for (const { text } of phrase) {
      branch.next ??= new Map();
      if (!branch.next.has(text)) branch.next.set(text, { next: undefined, categories: undefined });
      branch = branch.next.get(text)!;
    }
    // Where a name that stays is also one that goes, it goes.
    const earlier = branch.categories;
    branch.categories = phrase.map(({ category }, at) => earlier?.[at] ?? category);
  }

  /** Gives the end of the word. Its parts are the runs of letters in "myCheckout" and "checkout2". */
  private readWord(search: Search, start: number): number {
    const { text } = search;
    const { sketches } = this;
    let [hash, partHash, previous, end] = [0, 0, OTHER, start];
    let hasKnownPart = false;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      const kind = code < 128 ? CLASSES[code]! : OTHER;
      if (kind === OTHER) break;
      if (kind !== previous && previous !== OTHER && (previous !== UPPER || kind === DIGIT)) {
        hasKnownPart ||= sketches[partHash >>> (32 - SKETCH_BITS)] === 1;
        partHash = 0;
      }
      hash = mix(hash, code);
      partHash = mix(partHash, code);
      previous = kind;
    }
    hasKnownPart ||= partHash !== hash && sketches[partHash >>> (32 - SKETCH_BITS)] === 1;
    const isFound = sketches[hash >>> (32 - SKETCH_BITS)] === 1 && this.findAt(search, start, end);
    if (!isFound && hasKnownPart && end > search.matchedTo) this.findParts(search, start, end);
    // "\ncart" is a line end and a word, and "C:\nginx" is not.
    const mayFollowEscape = !isFound && text.charCodeAt(start - 1) === BACKSLASH && "nrt".includes(text[start]!);
    return mayFollowEscape && end > start + 1 ? this.readWord(search, start + 1) : Math.max(end, start);
  }

  private findAt(search: Search, start: number, end: number): boolean {
    const word = search.text.slice(start, end).toLowerCase();
    if (this.findPhrase(search, word, start, end) || end <= search.matchedTo) return true;
    const category = this.distinctive.get(word) ?? this.categoryHere(search, word, start, end);
    if (category) this.replace(search, start, end, category);
    return category !== undefined;
  }

  private categoryHere({ text, isName }: Search, word: string, start: number, end: number): NameCategory | undefined {
    for (const category of this.ambiguous.get(word) ?? []) {
      if (isName ? text.split("/").includes(word) : this.settings.isName(text, start, end, category)) return category;
    }
    return undefined;
  }

  /** Replaces the longest name that starts with this word. */
  private findPhrase(search: Search, word: string, start: number, end: number): boolean {
    const bounds = [start, end];
    let categories: Branch["categories"];
    for (let branch = this.root.next!.get(word); branch; ) {
      categories = branch.categories ?? categories;
      NEXT_WORD.lastIndex = bounds.at(-1)!;
      const next: string | undefined = branch.next && NEXT_WORD.exec(search.text)?.[1];
      if (next === undefined) break;
      bounds.push(NEXT_WORD.lastIndex - next.length, NEXT_WORD.lastIndex);
      branch = branch.next!.get(next.toLowerCase());
    }
    const last = categories ? bounds[2 * categories.length - 1]! : 0;
    if (!categories || last <= search.matchedTo) return false;
    search.matchedTo = last;
    categories.forEach((category, at) => {
      if (category) this.replace(search, bounds[2 * at]!, bounds[2 * at + 1]!, category);
    });
    return true;
  }

  private findParts(search: Search, start: number, end: number): void {
    const word = search.text.slice(start, end);
    // Ids and base64 hold short words by chance.
    const shortest = /\d[A-Za-z]/.test(word) ? 6 : 3;
    for (const { 0: part, index } of word.matchAll(PART)) {
      const category = part.length >= shortest ? this.distinctive.get(part.toLowerCase()) : undefined;
      if (category) this.replace(search, start + index, start + index + part.length, category);
    }
  }

  private replace({ text, edits }: Search, start: number, end: number, category: NameCategory): void {
    const stem = stemOf(text.slice(start, end));
    edits.push({ start, end: start + stem.length, text: this.pseudonyms.of(stem), category });
  }
}

/** Past the letters and digits that belong to an escape, such as those of \x2d, %2F or a colour code. */
function afterEscape(text: string, at: number): number {
  const before = text.charCodeAt(at - 1);
  if (before !== BACKSLASH && before !== PERCENT && before !== BRACKET && before !== SEMICOLON) return at;
  ESCAPE_TAIL.lastIndex = at;
  return ESCAPE_TAIL.test(text) ? ESCAPE_TAIL.lastIndex : at;
}
