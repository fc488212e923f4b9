import { escapeRegex } from "../model/escape-regex.ts";
import { type Edit, replaceWords } from "./edit.ts";
import type { Pseudonyms } from "./pseudonyms.ts";

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** Between two words of a term, or where the case changes within one. */
const BETWEEN_WORDS = /(?<=\p{L})[\s_.,-]+(?=\p{L})|(?<=\p{Ll})(?=\p{Lu})/u;

/** A character as it is, URL-encoded, and escaped as JSON and systemd escape it. */
function spellingsOf(char: string): string {
  if (/[A-Za-z\d]/.test(char)) return char;
  const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, "0");
  const encoded = [...new Set([char, char.toLowerCase(), char.toUpperCase()])].flatMap((form) => {
    const bytes = [...new TextEncoder().encode(form)];
    return [
      bytes.map((byte) => `%(?:25)?${hex(byte, 2)}`).join(""),
      bytes.map((byte) => `\\\\{1,8}x${hex(byte, 2)}`).join(""),
      form.replace(/[\s\S]/g, (unit) => `\\\\{1,8}u${hex(unit.charCodeAt(0), 4)}`),
    ];
  });
  const plain = /\s/.test(char) ? "[ \\t+]" : `${/["/\\]/.test(char) ? "\\\\{0,7}" : ""}${escapeRegex(char)}`;
  return `(?:${[plain, ...encoded].join("|")})`;
}

/** "Acme Corp" is also written acme-corp, ACME_CORP, acme.corp and AcmeCorp. */
function patternOf(term: string): string {
  const gap = `(?:${Array.from(" _.,/-", spellingsOf).join("|")}){0,3}`;
  return term
    .split(BETWEEN_WORDS)
    .map((word) => Array.from(word, spellingsOf).join(""))
    .join(gap);
}

/** The user's own terms, found anywhere and in any case. Each word of one gets a pseudonym, digits too. */
export class Terms {
  private readonly pattern: RegExp | undefined;

  constructor(
    terms: string[],
    private readonly pseudonyms: Pseudonyms,
  ) {
    const longestFirst = [...terms].sort((a, b) => b.length - a.length);
    for (const word of terms.join(" ").match(WORD) ?? []) pseudonyms.avoid(word);
    const sources = [...new Set(longestFirst.flatMap((term) => [term.normalize("NFC"), term.normalize("NFD")]))].map(
      patternOf,
    );
    this.pattern = terms.length > 0 ? new RegExp(sources.join("|"), "gi") : undefined;
  }

  find(text: string, edits: Edit[]): void {
    if (!this.pattern) return;
    for (const { 0: found, index } of text.matchAll(this.pattern)) {
      const renamed = replaceWords(found, (word) => this.pseudonyms.of(word));
      const replacement = renamed === found ? "x".repeat(found.length) : renamed;
      edits.push({ start: index, end: index + found.length, text: replacement, category: "terms" });
    }
  }
}
