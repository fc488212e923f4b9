import { type Edit, ESCAPE, lineBefore } from "./edit.ts";

/** A letter of any script, as it is, URL-encoded or escaped. */
const LETTER = String.raw`(?:[\p{L}\p{M}]|%[89a-fA-F][\da-fA-F]|\\+u(?!00[0-7]|202)[\da-fA-F]{4}|\\+x[89a-f][\da-f])`;
const APOSTROPHE = String.raw`(?:\\*'|’|%27|\\+u0027|&#39;|&#x27;|&apos;)`;
const AT_DOMAIN = new RegExp(
  String.raw`(@|%(?:25)?40|\\+u0040)((?:(?:${LETTER}|[\d-]){1,63}\.){1,8}(?:xn--[a-z\d]+|[A-Za-z]{2,24}|${LETTER}{2,24}))(?![A-Za-z\d…])`,
  "gu",
);
/** The first alternative passes over an escape that separates words, such as `\n` or `%3D`. */
const LOCAL_PARTS = new RegExp(
  String.raw`(?!${LETTER}|${APOSTROPHE}|%2[bB])(?:${ESCAPE})|((?:${LETTER}|[\p{N}_])(?:${LETTER}|${APOSTROPHE}|%2[bB]|[\p{N}_.+-])*)`,
  "gu",
);
/** systemd's templates, as in getty@tty1.service, the names of SSH's ciphers, and files. */
const NO_DOMAIN =
  /\.(?:service|socket|slice|scope|mount|timer|target|device|log|journal|go)$|^(?:openssh\.com|libssh\.org)$/;
/** Reserved, so that it is nobody's. */
const DOMAIN = "redacted.example";

function localPartBefore(text: string, at: number): string {
  const before = lineBefore(text, at, 160);
  // In a URL, what stands before "@" is a user or a password.
  if (/:\/\/[^\s/"?#]*$/.test(before)) return "";
  const last = [...before.matchAll(LOCAL_PARTS)].at(-1);
  return last?.[1] !== undefined && last.index + last[1].length === before.length ? last[1] : "";
}

export class Emails {
  private readonly numbers = new Map<string, number>();

  /** `isHost` tells a shell prompt, such as root@node-1.example.com, from an address. */
  constructor(private readonly isHost: (name: string) => boolean) {}

  find(text: string, edits: Edit[]): void {
    for (const { 0: found, 1: sign, 2: domain = "", index } of text.matchAll(AT_DOMAIN)) {
      if (NO_DOMAIN.test(domain) || this.isHost(domain.toLowerCase())) continue;
      const local = localPartBefore(text, index);
      if (local === "") continue;
      const address = `${local.replace(/%2b/gi, "+")}@${domain}`.toLowerCase();
      if (!this.numbers.has(address)) this.numbers.set(address, this.numbers.size + 1);
      const pseudonym = `user${this.numbers.get(address)}${sign}${DOMAIN}`;
      edits.push({ start: index - local.length, end: index + found.length, text: pseudonym, category: "emails" });
    }
  }
}
