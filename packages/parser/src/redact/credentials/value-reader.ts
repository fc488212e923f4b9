/** A value as it is written, without its quotes. */
export interface Value {
  start: number;
  text: string;
  isQuoted: boolean;
}

/** Each level of nesting doubles the backslashes before a quote and adds one: ", \", \\\". */
function levelOf(backslashes: number): number {
  let level = 0;
  for (let left = backslashes; left % 2 === 1; left >>= 1) level++;
  return level;
}

const OPENING_QUOTE = /^""(?=[^\s",}\]])|^(\\*)(["'])/;
/** A line end, a run of quotes, or a letter that backslashes may make a line end or a tab. */
const MAY_END = /\r?\n|(?<!\\)(\\*)("+|'+)|(?<!\\)(\\+)[nrt]/g;
const AFTER_CLOSING_QUOTE = /^(?:$|[\s,;:.&|/>)\]}"'\\])/;

/** The text up to `end`, the end of its line, or the end of the `depth` strings that it stands in. */
function cutAt(rest: string, depth: number, end: (match: RegExpExecArray) => number | undefined): string {
  for (const match of rest.matchAll(MAY_END)) {
    const { 0: found, 1: escapes = "", 2: quotes, 3: beforeLetter, index } = match;
    if (found.endsWith("\n")) return rest.slice(0, index);
    const own = end(match);
    if (own !== undefined) return rest.slice(0, own);
    const closesString = quotes?.[0] === '"' && levelOf(escapes.length) < depth;
    const isBreak = beforeLetter !== undefined && beforeLetter.length % 2 ** depth !== 0;
    // The backslashes that are the value's own go with it.
    if (closesString || isBreak) {
      const { length } = beforeLetter ?? escapes;
      return rest.slice(0, index + length - (length % 2 ** depth));
    }
  }
  return rest;
}

/**
 * Finds where values end. A password may hold any character, so a quote or a `\n` ends one only if it belongs to a string
 * around it. Ask in the order of the text, which is then read once.
 */
export class ValueReader {
  private at = 0;
  private depth = 0;

  constructor(private readonly text: string) {}

  /** At most `limit` characters. Without quotes, the value ends at the first match of `end`. */
  read(at: number, end: RegExp, limit: number): Value {
    const depth = this.depthAt(at);
    const rest = this.text.slice(at, at + limit);
    const [opener, escapes = "", quote = '""'] = OPENING_QUOTE.exec(rest) ?? [];
    const level = levelOf(escapes.length);
    const closesString = quote === '"' && level < depth && /^(?:$|[\s,}\]])/.test(rest.slice(opener!.length));
    if (opener === undefined || closesString) {
      const whole = cutAt(rest, depth, () => undefined);
      return { start: at, text: whole.split(end, 1)[0]?.trimEnd() ?? "", isQuoted: false };
    }
    const content = rest.slice(opener.length);
    const text = quote === '"' ? doubleQuoted(content, level) : otherQuoted(content, quote, depth);
    return { start: at + opener.length, text, isQuoted: true };
  }

  /** How many double-quoted strings are open. */
  private depthAt(at: number): number {
    const passed = this.text.slice(this.at, at);
    const lineStart = passed.lastIndexOf("\n") + 1;
    if (lineStart > 0) this.depth = 0;
    for (const { 0: found } of passed.slice(lineStart).matchAll(/(?<!\\)\\*"/g)) {
      const level = levelOf(found.length - 1);
      if (level <= this.depth) this.depth = level < this.depth ? level : level + 1;
    }
    this.at = Math.max(this.at, at);
    return this.depth;
  }
}

function doubleQuoted(content: string, level: number): string {
  for (const { 0: found, index } of content.matchAll(/\r?\n|(?<!\\)\\*"/g)) {
    const backslashes = found.length - 1;
    if (found.endsWith("\n")) return content.slice(0, index);
    const closes = AFTER_CLOSING_QUOTE.test(content.charAt(index + found.length));
    if (closes && levelOf(backslashes) <= level) {
      return content.slice(0, index + backslashes - (backslashes % 2 ** (level + 1)));
    }
  }
  return content;
}

/** In single quotes, which SQL and YAML escape by doubling, or in the doubled quotes of a CSV cell. */
function otherQuoted(content: string, quote: string, depth: number): string {
  return cutAt(content, quote === "'" ? depth : 0, ({ 0: found, 1: escapes = "", 2: quotes, index }) => {
    if (!quotes?.startsWith(quote[0]!) || (escapes.length >> (quote === "'" ? depth : 0)) % 2 === 1) return undefined;
    if (quote !== "'") return index + escapes.length;
    const closes = quotes.length % 2 === 1 && AFTER_CLOSING_QUOTE.test(content.charAt(index + found.length));
    return closes ? index + found.length - 1 : undefined;
  });
}
