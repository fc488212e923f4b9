import { type Edit, ESCAPE, lineBefore } from "./edit.ts";

const AT_DOMAIN = /(@|%(?:25)?40|\\+u0040)((?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24})(?![a-z\d…])/gi;
const LOCAL_PART = /[\p{L}\p{N}_.+%-]+$/u;
const LAST_ESCAPE = new RegExp(`^.*(?:(?!%2[bB])(?:${ESCAPE}))`);
/** systemd's templates, as in getty@tty1.service, the names of SSH's ciphers, and files. */
const NO_DOMAIN =
  /\.(?:service|socket|slice|scope|mount|timer|target|device|log|journal|go)$|^(?:openssh\.com|libssh\.org)$/;
/** Reserved, so that it is nobody's. */
const DOMAIN = "redacted.example";

function localPartBefore(text: string, at: number): string {
  const before = lineBefore(text, at, 80);
  const run = LOCAL_PART.exec(before)?.[0] ?? "";
  const withLead = before.slice(Math.max(0, before.length - run.length - 12));
  const afterEscape = withLead.replace(LAST_ESCAPE, "");
  // In a URL, what stands before "@" is a user or a password.
  if (/:\/\/[^\s/"?#]*$/.test(before)) return "";
  return (afterEscape.length < run.length ? afterEscape : run).replace(/^[.+-]+/, "");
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
