import { escapeRegex } from "../../model/escape-regex.ts";
import { detached } from "../../scan/lines/chars.ts";
import { type Edit, removal, startsWord } from "../edit.ts";
import { KeyedPlaces } from "./keyed-places.ts";
import { findPemBodies } from "./pem.ts";
import { phrasedPlacesIn } from "./phrased-places.ts";
import { findTokens } from "./tokens.ts";
import { removeValues } from "./values.ts";

const MAX_REMEMBERED = 300;

/** A word, a name or a time is too likely to stand elsewhere for another reason. */
function isDistinctive(value: string): boolean {
  if (value.length < 7 || value.length > 200 || /^\d{4}-|^eyJ|^\/|\s/.test(value) || !/[A-Za-z]{2}/.test(value))
    return false;
  return /^[a-z\d.-]+$/.test(value)
    ? /\d/.test(value) && !/^[\da-f-]{36}$|\./.test(value)
    : /[\d!#$%&*+@^]/.test(value);
}

export class Credentials {
  private readonly keyed = new KeyedPlaces();
  private readonly remembered = new Set<string>();
  private again: RegExp | undefined;

  /** A credential that is recognised once is removed everywhere, also where nothing says what it is. */
  learn(text: string): void {
    if (this.remembered.size >= MAX_REMEMBERED) return;
    for (const { start, end } of this.findBySetting(text)) {
      const value = text.slice(start, end);
      if (this.remembered.size < MAX_REMEMBERED && isDistinctive(value)) this.remembered.add(detached(value));
    }
  }

  /** Ends the learning. */
  forgetNames(isName: (value: string) => boolean): void {
    const values = [...this.remembered].filter((value) => !isName(value)).sort((a, b) => b.length - a.length);
    if (values.length > 0) this.again = new RegExp(`(?:${values.map(escapeRegex).join("|")})(?![A-Za-z\\d])`, "g");
  }

  find(text: string, edits: Edit[]): void {
    for (const edit of this.findBySetting(text)) edits.push(edit);
    findPemBodies(text, edits);
    for (const { 0: value, index } of this.again ? text.matchAll(this.again) : []) {
      if (startsWord(text, index)) edits.push(removal(index, index + value.length));
    }
  }

  private findBySetting(text: string): Edit[] {
    const edits: Edit[] = [];
    findTokens(text, edits);
    removeValues(text, [...this.keyed.in(text), ...phrasedPlacesIn(text)], edits);
    return edits;
  }
}
