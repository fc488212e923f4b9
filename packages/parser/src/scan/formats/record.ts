import { LevelCode, type Syntax } from "../../model/entry.ts";
import { endOfMatch, matchAt, skipBlanks } from "../lines/chars.ts";
import { FIELD_ROLES } from "../lines/field-roles.ts";
import type { Header } from "../lines/header.ts";
import { levelOfField } from "../lines/levels.ts";
import type { Pairs } from "../lines/pairs.ts";
import { unquote } from "../lines/quoted.ts";
import { writerOf } from "../lines/writer.ts";
import { readDate, readEpoch, readIso } from "../timestamps.ts";
import { DATED_WITH_LEVEL } from "./relay.ts";

const MOST_FIELDS = 100;
const CALL_SITE = /^\S+:\d+$/;
/** A log line inside a message, as supervisors such as k0s pass on what their children wrote. */
const NESTED_HEADER = new RegExp(
  String.raw`[IWEF]\d{4} \d\d:\d\d:\d\d|time=\\"\d{4}-|\{\\"(?:level|ts)\\":|${DATED_WITH_LEVEL}`,
  "y",
);
/** Keys that give a record's time if it has none under a key of FIELD_ROLES. They stay among its fields. */
const OTHER_TIME_KEY =
  /^[_@]?(?:(?:log|event|start|date|unix|epoch)?[_.]?(?:time(?:stamp)?|ts)|date|epoch|unix|instant|(?:created|started|logged)(?:_?at)?)(?:_?(?:unix|epoch))?(?:_?(?:[mun]?s|sec|seconds|millis|micros|nanos?|local|utc|iso8601))?$/i;
/** Log4j's JsonLayout. */
const INSTANT = /\{"epochSecond":(\d{10}),"nanoOfSecond":(\d{1,9})\}/y;
const STATUS_KEY = /^(?:status|status_?code|response_code|DownstreamStatus|http\.(?:resp\.status|status_code))$/i;
const REQUEST_KEY = /^(?:(?:request_?|http\.(?:req\.)?)?(?:method|path|uri)|request)$/i;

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

  /** A second look at a record that lacks a time or a level, as JSON access logs do. */
  readOtherFields(header: Header): void {
    const pairs = this.pairs.open(header.text, header.at);
    let isRequest = false;
    let isServerError = false;
    for (let count = 0; count < MOST_FIELDS && pairs.next(); count++) {
      if (!this.hasTime && OTHER_TIME_KEY.test(pairs.key)) this.hasTime = this.readTime(header);
      isRequest ||= REQUEST_KEY.test(pairs.key);
      isServerError ||= STATUS_KEY.test(pairs.key) && /^"?5\d\d"?$/.test(pairs.value);
    }
    if (isRequest && isServerError && this.level === undefined) header.guessLevel(LevelCode.error);
  }

  private readTime({ text, stamp }: Header): boolean {
    const at = this.pairs.contentAt;
    const instant = matchAt(INSTANT, text, at);
    if (instant) return readEpoch(`${instant[1]}.${instant[2]!.padStart(9, "0")}`, 0, stamp);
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
