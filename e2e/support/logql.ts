// The part of LogQL that the stand-in for Loki understands. Anything else is a parse error, as it would be in Loki.

export type Labels = Record<string, string>;

export interface LogQuery {
  /** Tests a stream's own labels. */
  selects(stream: Labels): boolean;
  /** Tests a line, with its stream's labels and its structured metadata. */
  passes(text: string, labels: Labels): boolean;
  /** For `count_over_time`: its window, and the labels that `sum` keeps. Without `sum` it keeps them all. */
  metric?: { windowMs: number; by: string[] | undefined };
}

export class Refusal extends Error {
  readonly status: number;

  constructor(message: string, status = 400) {
    super(message);
    this.status = status;
  }
}

const STRING = /"(?:[^"\\]|\\.)*"/;
const METRIC = /^(sum(?: by \(([\w, ]+)\) )?\()?count_over_time\((.*?) ?\[(\d+)(ms|s)\]\)\)?$/s;

class Reader {
  private rest: string;

  constructor(text: string) {
    this.rest = text;
  }

  get isDone(): boolean {
    return this.rest === "";
  }

  take(pattern: RegExp): string | undefined {
    const found = new RegExp(`^(?:${pattern.source})`).exec(this.rest)?.[0];
    if (found !== undefined) this.rest = this.rest.slice(found.length).trimStart();
    return found;
  }

  need(pattern: RegExp): string {
    const found = this.take(pattern);
    if (found !== undefined) return found;
    throw new Refusal(
      `parse error at line 1: ${this.rest.startsWith('"') ? "literal not terminated" : "syntax error"}`,
    );
  }

  /** One or more of something, with a separator. */
  list<T>(separator: RegExp, read: () => T): T[] {
    const items = [read()];
    while (this.take(separator)) items.push(read());
    return items;
  }

  string(): string {
    return JSON.parse(this.need(STRING));
  }

  matcher(): (labels: Labels) => boolean {
    const [name, operator, value] = [this.need(/\w+/), this.need(/=~|!~|!=|=/), this.string()];
    const regex = operator.endsWith("~") ? new RegExp(`^(?:${value})$`, "s") : undefined;
    return ({ [name]: given = "" }) => (regex ? regex.test(given) : given === value) !== operator.startsWith("!");
  }

  stage(): LogQuery["passes"] {
    const operator = this.need(/\|[=~]?/);
    if (operator === "|") {
      const matchers = this.list(/or /, () => this.matcher());
      return (_, labels) => matchers.some((matches) => matches(labels));
    }
    const texts = this.list(/or /, () => this.string());
    if (operator === "|=") return (line) => texts.some((text) => line.includes(text));
    const regexes = texts.map((text) => new RegExp(text.replace(/^\(\?i\)/, ""), text.startsWith("(?i)") ? "i" : ""));
    return (line) => regexes.some((regex) => regex.test(line));
  }
}

export function parseLogQl(text: string): LogQuery {
  const [, sum, by, inner, amount, unit] = METRIC.exec(text) ?? [];
  const reader = new Reader(inner ?? text);
  reader.need(/\{/);
  const matchers = reader.list(/,/, () => reader.matcher());
  reader.need(/\}/);
  if (matchers.every((matches) => matches({}))) {
    throw new Refusal(
      "parse error : queries require at least one regexp or equality matcher that does not have an empty-compatible value",
    );
  }
  const stages: LogQuery["passes"][] = [];
  while (!reader.isDone) stages.push(reader.stage());
  const windowMs = Number(amount) * (unit === "s" ? 1000 : 1);
  return {
    selects: (stream) => matchers.every((matches) => matches(stream)),
    passes: (line, labels) => stages.every((passes) => passes(line, labels)),
    metric: inner === undefined ? undefined : { windowMs, by: sum ? (by?.split(", ") ?? []) : undefined },
  };
}
