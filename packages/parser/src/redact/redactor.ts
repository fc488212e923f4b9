import type { RedactionOptions } from "../model/api/shares.ts";
import { escapeRegex } from "../model/escape-regex.ts";
import { Credentials } from "./credentials/index.ts";
import { applyEdits, type Category, type Edit, removal, withoutOverlaps } from "./edit.ts";
import { Emails } from "./emails.ts";
import { Ipv4Addresses } from "./ipv4.ts";
import { Ipv6Addresses } from "./ipv6.ts";
import { KnownNames, type KnownResource } from "./names/known-names.ts";
import { NameFinder } from "./names/name-finder.ts";
import { phrasesOf } from "./names/phrases.ts";
import { Pseudonyms } from "./pseudonyms.ts";
import { JoinedText } from "./split-lines.ts";
import { Terms } from "./terms.ts";
import { Users } from "./users.ts";
import { windowsOf } from "./windows.ts";

/** What is to be redacted, as far as it is known beforehand. */
export interface Subject {
  resources: KnownResource[];
  /** The hosts that wrote its logs, whether or not they are nodes. */
  hosts: string[];
  /** Its texts, each in pieces that end at line ends. They are read once, for what the resources do not tell. */
  texts: Iterable<Iterable<string>>;
  /** Removed whatever the options say. */
  withheld: string[];
}

/** Hears of the edits that are made in a text. */
export type EditListener = (text: string, edits: Edit[]) => void;

/** journalctl's JSON gives a message with a colour code in it as a list of bytes. */
const JOURNAL_BYTES = /("MESSAGE" ?: ?\[ ?)([\d, ]+)\]/g;

function textOfBytes(list: string): string {
  return new TextDecoder().decode(Uint8Array.from(list.split(","), Number));
}

/** Redacts the texts of one incident, with the same pseudonyms in all of them. Every line stays where it was. */
export class Redactor {
  private readonly keep: ReadonlySet<Category>;
  private readonly credentials = new Credentials();
  private readonly ipv4 = new Ipv4Addresses((address, isHostName) => this.categoryOfAddress(address, isHostName));
  private readonly ipv6 = new Ipv6Addresses();
  private readonly emails = new Emails((name) => this.known.nodes.has(name));
  private readonly pseudonyms = new Pseudonyms();
  private readonly users = new Users(this.pseudonyms);
  private readonly known: KnownNames;
  private readonly nodeNames: Set<string>;
  private readonly names: NameFinder;
  private readonly terms: Terms;
  private readonly withheld: RegExp | undefined;

  constructor({ resources, hosts, texts, withheld }: Subject, options: RedactionOptions) {
    this.keep = new Set(options.keep);
    this.known = new KnownNames(resources, hosts);
    this.nodeNames = new Set(resources.flatMap(({ kind, name }) => (kind === "node" ? [name] : [])));
    this.withheld = withheld.length > 0 ? new RegExp(withheld.map(escapeRegex).join("|"), "g") : undefined;
    for (const pieces of texts) for (const { text } of windowsOf(pieces)) this.learn(new JoinedText(text).text);
    this.credentials.forgetNames((value) => this.known.has(value));
    this.terms = new Terms(options.terms ?? [], this.pseudonyms);
    this.names = new NameFinder(phrasesOf(this.known, this.keep), this.pseudonyms);
  }

  text(text: string): string {
    return [...this.pieces([text])].join("");
  }

  /** A name, or names with "/" between them. Here a word such as "error" is no prose. */
  name(name: string): string {
    return applyEdits(name, this.editsIn(name, true));
  }

  /** A text of any size, in pieces that end at line ends. */
  *pieces(pieces: Iterable<string>, listener?: EditListener): Generator<string> {
    for (const { text, start, end } of windowsOf(pieces)) {
      const joined = new JoinedText(text);
      const all = joined.toOriginal(this.editsIn(joined.text, false));
      const edits = all.filter((edit) => edit.start >= start && edit.start < end);
      listener?.(text, edits);
      yield applyEdits(text, edits, start, end);
    }
  }

  private learn(text: string): void {
    this.known.learn(text);
    this.ipv4.learn(text);
    if (!this.keep.has("ips")) this.ipv6.learn(text);
    if (!this.keep.has("credentials")) this.credentials.learn(text);
    if (!this.keep.has("users")) this.users.learn(text);
  }

  private editsIn(text: string, isName: boolean): Edit[] {
    const edits: Edit[] = [];
    for (const { 0: found, index } of this.withheld ? text.matchAll(this.withheld) : []) {
      edits.push(removal(index, index + found.length));
    }
    if (!this.keep.has("credentials")) this.credentials.find(text, edits);
    if (!this.keep.has("emails")) this.emails.find(text, edits);
    if (!this.keep.has("ips")) this.ipv6.find(text, edits);
    this.ipv4.find(text, edits);
    if (!this.keep.has("users")) this.users.find(text, edits);
    this.terms.find(text, edits);
    this.names.find(text, edits, isName);
    this.findInJournalBytes(text, edits);
    return withoutOverlaps(edits);
  }

  private findInJournalBytes(text: string, edits: Edit[]): void {
    for (const { 1: key = "", 2: list = "", index } of text.matchAll(JOURNAL_BYTES)) {
      const message = textOfBytes(list);
      const within = this.editsIn(message, false);
      if (within.length === 0) continue;
      const start = index + key.length;
      const bytes = new TextEncoder().encode(applyEdits(message, within));
      edits.push({ start, end: start + list.length, text: bytes.join(","), category: within[0]!.category });
    }
  }

  /** Where addresses are kept, one that is a node's name still goes. */
  private categoryOfAddress(address: string, isHostName: boolean): Category | undefined {
    const namesNode = (isHostName || this.nodeNames.has(address)) && !this.keep.has("nodes");
    if (namesNode) return "nodes";
    return this.keep.has("ips") ? undefined : "ips";
  }
}
