import { type Edit, lineBefore, startsWord } from "./edit.ts";

const OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
/** From the first separator on, which is far rarer than a digit. Host names and DNS records write dashes. */
const TAIL = new RegExp(`([._-]|\\\\x2d)(?<=\\d\\1)${OCTET}\\1${OCTET}\\1${OCTET}(?!\\d)`, "g");
const FIRST_OCTET = new RegExp(`^${OCTET}$`);
/** Unspecified, loopback, link-local, multicast and masks: the same on every network. */
const UNIVERSAL = /^(?:0|127|169\.254|22[4-9]|23\d|255)\./;
const PRIVATE = /^(?:10|172\.(?:1[6-9]|2\d|3[01])|192\.168|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./;
/** After four numbers, these make a version or an OID. One longer number is a port, as tcpdump and netstat write it. */
const MORE_NUMBERS = /^\.(?:\d(?![\w:])|\d{1,3}\.\d)/;
const HOST_PREFIX = /(?:\bip|_ip|ec2|\\nip|%2[Ff]ip)(?:[_-]|\\x2d)$/i;
const DNS_SUFFIX = /^\.(?:[a-z\d-]+\.){1,2}(?:pod|svc)\b|^\.(?:nip|sslip)\.io/;

interface Found {
  start: number;
  end: number;
  /** With dots, and in the usual order. */
  address: string;
  separator: string;
  isReversed: boolean;
}

function* addressesIn(text: string): Generator<Found> {
  const tail = new RegExp(TAIL);
  for (let match = tail.exec(text); match; match = tail.exec(text)) {
    const { 1: separator = "", index } = match;
    const end = tail.lastIndex;
    const start = startOfAddress(text, index, separator);
    if (start < 0 || (separator === "." && MORE_NUMBERS.test(text.slice(end, end + 6)))) {
      tail.lastIndex = index + 1;
      continue;
    }
    const octets = text.slice(start, end).split(separator);
    const isReversed = text.startsWith(".in-addr.arpa", end);
    const address = (isReversed ? octets.reverse() : octets).join(".");
    if (!UNIVERSAL.test(address)) yield { start, end, address, separator, isReversed };
  }
}

/** -1 within a longer number or a version, as in v1.2.3.4 and 1.2.3.4.5. */
function startOfAddress(text: string, firstSeparator: number, separator: string): number {
  for (let start = firstSeparator - 3; start < firstSeparator; start++) {
    if (start < 0 || !FIRST_OCTET.test(text.slice(start, firstSeparator)) || !startsWord(text, start)) continue;
    if (text[start - 1] === "%" || text[start - 2] === "%") continue;
    return separator === "." && /^\d\.$/.test(text.slice(Math.max(0, start - 2), start)) ? -1 : start;
  }
  return -1;
}

function networkOf(address: string): string {
  return address.split(".", 2).join(".");
}

function* networks(
  firsts: [from: number, to: number],
  seconds: [from: number, to: number] = [0, 255],
): Generator<string> {
  for (let first = firsts[0]; first <= firsts[1]; first++) {
    for (let second = seconds[0]; second <= seconds[1]; second++) yield `${first}.${second}`;
  }
}

/** Networks to deal from, by their width. Private ones stay private; public ones start in the unassigned 240.0.0.0/4. */
function poolOf(isPrivate: boolean): Map<number, string[]> {
  const all = isPrivate
    ? [...networks([10, 10]), ...networks([172, 172], [16, 31]), ...networks([100, 100], [64, 127])]
    : [...networks([240, 254]), ...networks([1, 223])].filter((each) => !PRIVATE.test(`${each}.`));
  const byWidth = new Map<number, string[]>([3, 4, 5, 6, 7].map((width) => [width, []]));
  for (const network of all.reverse()) if (!UNIVERSAL.test(`${network}.`)) byWidth.get(network.length)!.push(network);
  return byWidth;
}

/** Addresses of one /16 or /24 stay together, and each is as wide as it was while such addresses last. */
export class Ipv4Addresses {
  private readonly real = new Set<string>();
  private readonly realNetworks = new Set<string>();
  private readonly byPrefix = new Map<string, string>();
  private readonly dealtOctets = new Map<string, number>();
  private readonly pools = new Map<boolean, Map<number, string[]>>();
  /** Real networks, which are dealt only when no other is left. */
  private readonly passedOver: string[] = [];

  /** `categoryOf` gives undefined for an address that is to stay. */
  constructor(private readonly categoryOf: (address: string, isHostName: boolean) => Edit["category"] | undefined) {}

  learn(text: string): void {
    for (const found of addressesIn(text)) {
      if (this.real.has(found.address) || !this.isAddress(text, found)) continue;
      this.real.add(found.address);
      this.realNetworks.add(networkOf(found.address));
    }
  }

  find(text: string, edits: Edit[]): void {
    for (const found of addressesIn(text)) {
      const { start, end, address, separator, isReversed } = found;
      const category = this.isAddress(text, found) ? this.categoryOf(address, separator !== ".") : undefined;
      if (!category) continue;
      const octets = this.pseudonymOf(address).split(".");
      edits.push({ start, end, text: (isReversed ? octets.reverse() : octets).join(separator), category });
    }
  }

  /** Four numbers with dashes may as well be a date. */
  private isAddress(text: string, { start, end, address, separator }: Found): boolean {
    if (separator === "." || this.real.has(address)) return true;
    return HOST_PREFIX.test(lineBefore(text, start, 12)) || DNS_SUFFIX.test(text.slice(end, end + 140));
  }

  private pseudonymOf(prefix: string): string {
    let pseudonym = this.byPrefix.get(prefix);
    if (pseudonym === undefined) {
      const dot = prefix.lastIndexOf(".");
      const parent = prefix.slice(0, dot);
      pseudonym = parent.includes(".")
        ? `${this.pseudonymOf(parent)}.${this.dealOctet(parent, prefix.slice(dot + 1))}`
        : this.dealNetwork(prefix);
      this.byPrefix.set(prefix, pseudonym);
    }
    return pseudonym;
  }

  /** 0 and 255 stay, so that a subnet and a broadcast address still look like one. */
  private dealOctet(parent: string, octet: string): string {
    if (octet === "0" || octet === "255") return octet;
    const key = `${parent} ${octet.length}`;
    const next = this.dealtOctets.get(key) ?? 10 ** (octet.length - 1);
    this.dealtOctets.set(key, next + 1);
    return String(next);
  }

  private dealNetwork(network: string): string {
    const isPrivate = PRIVATE.test(`${network}.`);
    for (const kind of [isPrivate, !isPrivate]) {
      if (!this.pools.has(kind)) this.pools.set(kind, poolOf(kind));
      const pool = this.pools.get(kind)!;
      for (const free of [pool.get(network.length)!, ...pool.values()]) {
        for (let next = free.pop(); next !== undefined; next = free.pop()) {
          if (next !== network && !this.realNetworks.has(next)) return next;
          this.passedOver.push(next);
        }
      }
    }
    return this.passedOver.shift() ?? "0.0";
  }
}
