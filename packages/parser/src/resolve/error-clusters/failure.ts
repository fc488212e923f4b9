import { LevelCode } from "../../model/entry.ts";
import { accessFields } from "../../scan/formats/access-log.ts";
import type { Shape } from "../../scan/table.ts";
import { type Field, fieldsOf, splitStructured } from "../patterns/fields.ts";
import { maskValues } from "../patterns/mask.ts";
import { innermostException } from "./exceptions.ts";
import { KNOWN_CAUSES, lastKnownCause } from "./known-causes.ts";

const FAILURE_WORDS = [
  "fail(?:ed|ing|ure|s)?",
  "error(?:ed)?",
  "err(?=:)",
  "unable to",
  "can(?:not|'t)",
  "could(?: not|n't)",
  "timed out",
  "refused",
  "denied",
  "forbidden",
  "unauthorized",
  "unhealthy",
  "unreachable",
  "panic",
  "fatal",
  "exception",
  "segfault",
  "crashed",
  "out of memory",
  "oom-?kill(?:ed|er)?",
  "back-off",
].join("|");
/** As a word of the sentence: not within a name or a flag, and not as the key of a setting. */
const FAILURE = new RegExp(`(?<![\\w./=-])(?:${FAILURE_WORDS})(?![\\w/=-]|\\.\\w)`, "i");
const EXCEPTION = /[a-z](?:Exception|Error): /;
/** A first look, which lets through all that the tests below could accept. */
const QUICK_FAILURE = new RegExp(`${FAILURE_WORDS}|err|warning|${KNOWN_CAUSES.join("|")}`, "i");
const NOTHING = String.raw`(?:<nil>|nil|null|none|false|success|\[\]|\{\}|""|)`;
const IS_NOTHING = new RegExp(`^${NOTHING}$`, "i");
/** Phrases that speak of failure and report none: "err: <nil>", "failed: 0", "no error", "on failure". */
const NO_FAILURE = new RegExp(
  String.raw`\b(?:err|error|failed|failure)"?(?: is|:) ?(?:${NOTHING}|<\*>)(?=[,;)}]|\s*$| \w+[:=])|\b(?:no|without|on|if|upon|ignore) (?:error|failure|fail)\b|\b(?:error|failure|fail|panic) (?:reporting|handl\w+|threshold|policy|rate|domain|count|log|level|on|if)\b|(?:^|, )<\*> failed(?=[,.]|$)|\b(?:may|might|will|would) fail\b`,
  "gi",
);
const ERROR_KEY = /^(?:err|error|exception|error[._]?(?:message|msg)|lastErr(?:or)?)$/i;
const TRACE_KEY = /^(?:(?:error\.)?stack(?:_?trace)?|exc_info|exception)$/i;
/** Of an object's status. One that is merely pending, starting or not yet ready has not failed. */
const FAILED_STATE = /Err|Fail|BackOff|OOM|Evicted|Invalid|Exceeded|CannotRun|Unschedulable|Lost|Pressure|^NotReady/;
const WARNING_EVENT = /\btype(?:: '|=")Warning['"]/;
const CLASSIC_EVENT = /^Event\(.{0,600}?\): type: '(\w+)' reason: '\w+' /;
const STATUS = /^(?:Pod|Container|Node|Claim|Volume|Workload) (?:status|condition|last state)$/;
const EVENT_REASON = /^[A-Z][A-Za-z]+: /;
const EVENT_KEY = /^(?:kind|object|uid|fieldPath|count)$/;
const MAX_CHARACTERS = 2000;

function saysFailure(text: string): boolean {
  if (!QUICK_FAILURE.test(text)) return false;
  const prose = maskValues(text.slice(0, MAX_CHARACTERS).split("\n", 1)[0]!.replace(NO_FAILURE, ""));
  return FAILURE.test(prose) || EXCEPTION.test(prose) || lastKnownCause(prose) !== undefined;
}

function errorAmong(fields: Field[]): string | undefined {
  return fields.findLast(({ key, value }) => ERROR_KEY.test(key) && !IS_NOTHING.test(value) && value !== "<*>")?.value;
}

function textOf(fields: Field[], wanted: string): string | undefined {
  return fields.find(({ key, value }) => key === wanted && /[a-z]{2}/i.test(value))?.value;
}

function statusFailure(subject: string, fields: Field[]): string | undefined {
  const state = textOf(fields, "reason") ?? textOf(fields, "status") ?? "";
  return textOf(fields, "message") ?? (FAILED_STATE.test(state) ? `${subject}: ${state}` : undefined);
}

function structuredFailure({ level, text }: Shape, message: string, fields: Field[]): string | undefined {
  const trace = fields.find(({ key, value }) => TRACE_KEY.test(key) && innermostException(value) !== undefined);
  const error = trace?.value ?? errorAmong(fields);
  if (error !== undefined) return `${message}: ${error}`;
  if (STATUS.test(message)) return level >= LevelCode.warning ? statusFailure(message, fields) : undefined;
  if (WARNING_EVENT.test(text)) return textOf(fields, "message") ?? message;
  const isEvent = EVENT_REASON.test(message) && fields.every(({ key }) => EVENT_KEY.test(key));
  if (isEvent && level >= LevelCode.warning) return message.replace(EVENT_REASON, "");
  if (level < LevelCode.error && !saysFailure(message)) return undefined;
  const detail = textOf(fields, "output") ?? fields.find(({ value }) => value.includes("error: "))?.value;
  return detail === undefined ? message : `${message}: ${detail}`;
}

/** A shape has lost its status and addresses, so failed requests are grouped by the reason that Envoy gives. */
function requestFailure(text: string): string {
  const flags = accessFields(text).get("flags");
  return flags === undefined ? "request answered with a server error" : `request failed with response flags ${flags}`;
}

/** The text of a shape's failure, outermost error first, or undefined if the shape reports none. */
export function failureOf(shape: Shape): string | undefined {
  const { level, text } = shape;
  if (shape.syntax === "access") return level >= LevelCode.error ? requestFailure(text) : undefined;
  if (level < LevelCode.warning && !QUICK_FAILURE.test(text)) return undefined;
  const structured = splitStructured(shape);
  if (structured !== undefined) return structuredFailure(shape, structured.message, fieldsOf(structured.pairs));
  if (level >= LevelCode.warning && innermostException(text) !== undefined) return text;
  const [opening = "", eventType] = CLASSIC_EVENT.exec(text) ?? [];
  const message = text.slice(opening.length);
  const error = errorAmong(fieldsOf(` ${message}`));
  if (error !== undefined) return error;
  return level >= LevelCode.error || eventType === "Warning" || saysFailure(message) ? message : undefined;
}
