import { LevelCode, type Syntax } from "../../model/entry.ts";
import { endOfMatch, skipBlanks } from "../lines/chars.ts";
import { FIELD_ROLES } from "../lines/field-roles.ts";
import type { Header } from "../lines/header.ts";
import { levelOfField } from "../lines/levels.ts";
import type { Pairs } from "../lines/pairs.ts";
import { unquote } from "../lines/quoted.ts";
import { writerOf } from "../lines/writer.ts";
import { readDate, readEpoch, readIso } from "../timestamps.ts";

const MOST_FIELDS = 100;
const CALL_SITE = /^\S+:\d+$/;
/** klog, logrus or zap inside a message, as supervisors such as k0s pass on what their children wrote. */
const NESTED_HEADER = /[IWEF]\d{4} \d\d:\d\d:\d\d|time=\\"\d{4}-|\{\\"(?:level|ts)\\":/y;

/** The fields of a logfmt or JSON line that make its header. It reads no further than it must. */
export class RecordHead {
  /** The time, if there is one, is in the header's stamp. */
  hasTime = false;
  hasMessage = false;
  level: LevelCode | undefined;
  site = "";
  /** klog's `v`. */
  hasVerbosity = false;
  hasError = false;
  /** The end of the time and level that the record starts with. */
  bodyAt = 0;
  private nested: string | undefined;
  private component = "";

  constructor(private readonly pairs: Pairs) {}

  read(header: Header): this {
    const pairs = this.pairs.open(header.text, header.at);
    this.hasTime = this.hasMessage = this.hasVerbosity = this.hasError = false;
    this.level = this.nested = undefined;
    this.site = this.component = "";
    this.bodyAt = header.at;
    for (let count = 0, from = pairs.end; count < MOST_FIELDS && pairs.next(); count++, from = pairs.end) {
      if (this.readField(header) && from === this.bodyAt) this.bodyAt = pairs.end;
      if (this.hasTime && this.hasMessage && this.level !== undefined && this.nested === undefined) break;
    }
    return this;
  }

  /** True for the time and the level. */
  private readField(header: Header): boolean {
    const { pairs } = this;
    switch (FIELD_ROLES.get(pairs.key)) {
      case "time":
        if (this.hasTime) return false;
        this.hasTime = this.readTime(header);
        return this.hasTime;
      case "level":
        if (this.level !== undefined) return false;
        this.level = levelOfField(unquote(pairs.value));
        return this.level !== undefined;
      case "verbosity":
        this.hasVerbosity = true;
        return false;
      case "site":
        this.site = unquote(pairs.value);
        return false;
      case "message":
        if (endOfMatch(NESTED_HEADER, pairs.text, pairs.contentAt) >= 0) this.nested = unquote(pairs.value);
        this.hasMessage = true;
        return false;
      default:
        if (pairs.key === "err") this.hasError = true;
        else if (pairs.key === "component") this.component = unquote(pairs.value);
        return false;
    }
  }

  private readTime({ text, stamp }: Header): boolean {
    const at = this.pairs.contentAt;
    return readIso(text, at, stamp) || readEpoch(text, at, stamp) || readDate(text, at, stamp);
  }

  /** Gives the header what was read. A record whose message has a header of its own is only an envelope. */
  apply(header: Header, syntax: Syntax, bodyAt: number): true {
    if (this.hasTime) header.time.add(header.stamp);
    if (this.nested !== undefined) {
      header.level = this.level ?? LevelCode.info;
      return header.enterDecoded(this.nested.trimEnd(), writerOf({ component: this.component }, ""));
    }
    if (CALL_SITE.test(this.site)) header.setSite(this.site);
    header.syntax = syntax;
    return header.open(skipBlanks(header.text, bodyAt), this.level);
  }
}
