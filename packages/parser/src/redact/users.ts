// "user":{"username":"ada"}, User "ada" cannot list pods, and a RoleBinding's subject
import { escapeRegex } from "../model/escape-regex.ts";
import { detached } from "../scan/lines/chars.ts";
import { type Edit, replaceWords, startsWord } from "./edit.ts";
import { isBuiltInUser } from "./names/built-in.ts";
import type { Pseudonyms } from "./pseudonyms.ts";
import { isOrdinary } from "./vocabulary.ts";

const MAX_REMEMBERED = 1000;
const QUOTE = String.raw`\\{0,7}""?`;
const QUOTED_NAME = String.raw`((?:[^"\\\n]|\\+u[\da-f]{4}|\\+(?=[^"\\])){1,300})\\*"`;
const PLAIN_NAME = String.raw`["']?([^\s"'\\][^\r\n"\\]{0,300}?)["']?(?=\r?\n|$)`;

/** The first group is a user's name. EKS adds the caller's ARN and session name to an audit record. */
const SIGHTINGS = [
  `(?:username|sessionName|"arn|canonicalArn)${QUOTE}: ?\\[?${QUOTE}(?![,}])${QUOTED_NAME}`,
  `\\bUser ${QUOTE}${QUOTED_NAME}`,
  `User${QUOTE},\\s*(?:${QUOTE}apiGroup${QUOTE}: ?[\\w.\\\\"]+,\\s*)?${QUOTE}name${QUOTE}: ?${QUOTE}${QUOTED_NAME}`,
  `(?:  username|kind: User\\s+name): ${PLAIN_NAME}`,
].map((source) => new RegExp(source, "dg"));

/** The words that say what kind of identity a name is. */
const KIND_WORD = /^(?:arn|aws|iam|sts|oidc|https?|user|assumed|role)$/;

function* sightingsIn(text: string): Generator<{ name: string; start: number }> {
  for (const sighting of SIGHTINGS) {
    for (const { 1: name = "", indices } of text.matchAll(sighting)) {
      if (!isBuiltInUser(name)) yield { name, start: indices![1]![0] };
    }
  }
}

/** The names of those who called the API. A name that is no ordinary word is replaced wherever else it stands, too. */
export class Users {
  private readonly remembered = new Set<string>();
  private again: RegExp | undefined;

  constructor(private readonly pseudonyms: Pseudonyms) {}

  learn(text: string): void {
    for (const { name } of sightingsIn(text)) {
      if (this.remembered.size >= MAX_REMEMBERED || this.remembered.has(name)) continue;
      if (isOrdinary(name.toLowerCase()) || /^\d{1,9}$|^[^\p{L}\p{N}]+$/u.test(name)) continue;
      this.remembered.add(detached(name));
      for (const word of name.split(/[^\p{L}\p{N}]+/u)) this.pseudonyms.avoid(word);
    }
  }

  find(text: string, edits: Edit[]): void {
    for (const { name, start } of sightingsIn(text)) edits.push(this.editOf(name, start));
    if (this.remembered.size === 0) return;
    const names = (): string[] => [...this.remembered].sort((a, b) => b.length - a.length).map(escapeRegex);
    this.again ??= new RegExp(`(?:${names().join("|")})(?![A-Za-z\\d])`, "g");
    for (const { 0: name, index } of text.matchAll(this.again)) {
      if (startsWord(text, index)) edits.push(this.editOf(name, index));
    }
  }

  private editOf(name: string, start: number): Edit {
    const text = replaceWords(name, (word) => (KIND_WORD.test(word) ? word : this.pseudonyms.of(word)));
    return { start, end: start + name.length, text, category: "users" };
  }
}
