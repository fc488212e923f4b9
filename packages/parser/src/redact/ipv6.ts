import { type Edit, startsWord } from "./edit.ts";

const COLON = /:|%3A/gi;
/** Within any address there is "::", or more colons than a time or a MAC address has. */
const CUE = /::|%3A%3A|(?::|%3A)(?:[\da-f]{1,4}(?::|%3A)){6}/gi;
const RUN = /(?:[\da-f]|:|%3A){2,80}/iy;
const ROW = /[\da-f:]{100,}/iy;
const REACH = 40;
const PORT = /^(.*[\da-f]):\d{1,5}$/;
/** Unspecified, loopback, multicast, the bare link-local prefix, and the prefix of a mapped IPv4 address. */
const UNIVERSAL = /^(?:0:){5}(?:0|ffff):|^ff|^fe80(?::0){7}$/;

/** All eight groups without leading zeros, so that every spelling of an address is equal. */
function canonicalOf(written: string): string | undefined {
  const [head = [], tail, more] = written.split("::").map((half) => (half === "" ? [] : half.split(":")));
  const missing = 8 - head.length - (tail?.length ?? 0);
  if (more || (tail ? missing < 1 : missing !== 0) || !/\d/.test(written)) return undefined;
  const groups = [...head, ...Array<string>(missing).fill("0"), ...(tail ?? [])];
  if (!groups.every((group) => /^[\da-f]{1,4}$/.test(group))) return undefined;
  return groups.map((group) => Number.parseInt(group, 16).toString(16)).join(":");
}

interface Found {
  start: number;
  end: number;
  address: string;
}

function addressAt(text: string, start: number): Found | undefined {
  RUN.lastIndex = start;
  const run = RUN.exec(text)?.[0];
  if (!run || /\w/.test(text[start + run.length] ?? "")) return undefined;
  const whole = run.replace(/(?<!:):$/, "");
  // A key's fingerprint is a longer row of pairs.
  if (/^(?:[\da-f]{2}:){7}/i.test(whole)) return undefined;
  for (const written of [whole, PORT.exec(whole)?.[1] ?? ""]) {
    const address = canonicalOf(written.replace(COLON, ":").toLowerCase());
    if (address) return { start, end: start + written.length, address };
  }
  return undefined;
}

function* addressesIn(text: string): Generator<Found> {
  const cue = new RegExp(CUE);
  for (let match = cue.exec(text); match; match = cue.exec(text)) {
    let first = match.index;
    ROW.lastIndex = first;
    // A row this long is a dump or a rule, and trying each place in it would be slow.
    if (ROW.test(text)) {
      cue.lastIndex = ROW.lastIndex;
      continue;
    }
    // The cue's colon may be a key's, as in "HostIP:fd00:...", with the address's own cue after it.
    cue.lastIndex = match.index + 1;
    while (first > match.index - REACH && /[\da-f:%]/i.test(text[first - 1] ?? "")) first--;
    for (let start = first; start <= match.index; start++) {
      const found = startsWord(text, start) ? addressAt(text, start) : undefined;
      if (!found || found.end <= match.index) continue;
      cue.lastIndex = Math.max(cue.lastIndex, found.end);
      if (!UNIVERSAL.test(found.address) && !text.startsWith("::ffff:", start)) yield found;
      break;
    }
  }
}

/** Numbers addresses within 2001:db8::/32, which is set aside for documentation. */
export class Ipv6Addresses {
  private readonly real = new Set<string>();
  private readonly pseudonyms = new Map<string, string>();
  private dealt = 0;

  learn(text: string): void {
    for (const { address } of addressesIn(text)) this.real.add(address);
  }

  find(text: string, edits: Edit[]): void {
    for (const { start, end, address } of addressesIn(text)) {
      if (!this.pseudonyms.has(address)) this.pseudonyms.set(address, this.deal());
      const colon = text.slice(start, end).match(COLON)![0];
      edits.push({ start, end, text: this.pseudonyms.get(address)!.replaceAll(":", colon), category: "ips" });
    }
  }

  private deal(): string {
    for (;;) {
      const groups = (++this.dealt).toString(16).replace(/\B(?=.{4}$)/, ":");
      const pseudonym = `2001:db8::${groups}`;
      if (!this.real.has(canonicalOf(pseudonym)!)) return pseudonym;
    }
  }
}
