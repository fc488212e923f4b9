// Turns a message into one line that can be quoted, with its real values.
import { LevelCode } from "../../model/entry.ts";
import { innermostException } from "../../resolve/error-clusters/exceptions.ts";
import { fieldsOf, splitStructured } from "../../resolve/patterns/fields.ts";
import { givesReason, weightOf } from "./weight.ts";

const MAX_MESSAGE_LENGTH = 32_000;
/** Lines that are this short together are quoted together. */
const SHORT_TEXT = 240;
const MAX_DETAIL_LINES = 3;
/** A paste often keeps a colour code and loses the escape character before it. */
const COLOUR = /\p{Cc}?\[\d{1,3}(?:;\d{1,3})*m/gu;
const ERROR_KEY = /^(?:err|error|exception|error[._]?(?:message|msg)|lastErr(?:or)?|cause)$/i;
const DETAIL_KEY = /^(?:message|output|details?|description|(?:error\.)?stack(?:_?trace)?|exc_info)$/i;
const EVENT_KEY = /^(?:kind|object|uid|fieldPath|count)$/;
/** The error among the JSON that some loggers write after their message. */
const JSON_ERROR = /^([^{]{1,300}?)\s+\{.*?"err(?:or)?": ?"(.+?)"(?:, ?"[\w.]+":|\}\s*$)/s;
const STATUS_ROW = /^(?:Pod|Container|Node|Claim|Volume|Workload) (?:status|condition|last state)$/;
const CLASSIC_EVENT = /^Event\(.{0,600}?\): type: '\w+' reason: '\w+' /;
/** A line of a stack trace, or one of decoration. */
const FRAME =
  /^\s*(?:at |File "|from \S+:\d|\.\.\. \d+ |#\d+ |Traceback |goroutine \d|\[signal |\S+\.go:\d+|\S+\(.*\)$|\W*$)/;
const CAUSED_BY = /^\s*Caused by: (.*)/gm;
const PACKAGE = /\b(?:[a-z]\w*\.)+(?=[A-Z]\w*(?:Exception|Error)\b)/g;

function joined(outer: string, inner: string): string {
  const head = outer.replace(/[\s.:,]+$/, "");
  return head === "" || inner.includes(head) ? inner : `${head}: ${inner}`;
}

/** The message and its error, without the other fields of a structured entry. */
function withoutFields(message: string): string {
  const structured = splitStructured({ syntax: "klog", text: message });
  const fields = fieldsOf(structured?.pairs ?? ` ${message}`).filter(({ value }) => /[a-z]{2}/i.test(value));
  const error = fields.findLast(({ key, value }) => ERROR_KEY.test(key) && !/^<?(?:nil|null|none)>?$/i.test(value));
  if (structured === undefined) {
    const [, head, inJson] = JSON_ERROR.exec(message) ?? [];
    if (inJson) return joined(head!, inJson);
    return error ? joined(message.slice(0, message.search(/(?:^| )[\w./-]+=/)), error.value) : message;
  }
  const details = fields.filter(({ key }) => DETAIL_KEY.test(key));
  const detail = details.find(({ value }) => innermostException(value)) ?? error ?? details[0];
  if (detail) return STATUS_ROW.test(structured.message) ? detail.value : joined(structured.message, detail.value);
  return fields.every(({ key }) => EVENT_KEY.test(key)) ? structured.message : structured.message + structured.pairs;
}

/** The innermost exception, after the message that says what was being done. */
function ofTrace(trace: string, exception: string): string {
  const after = trace
    .slice(trace.lastIndexOf(exception) + exception.length)
    .split("\n")
    .slice(1);
  const end = after.findIndex((line) => FRAME.test(line));
  const inner = [exception, ...after.slice(0, Math.min(end < 0 ? after.length : end, MAX_DETAIL_LINES))].join(" ");
  const wrapper = givesReason(inner) ? undefined : [...trace.matchAll(CAUSED_BY)].at(-2)?.[1];
  const outer = wrapper ?? trace.split("\n", 1)[0]!;
  const said = exception.slice(exception.indexOf(": ") + 1).trim();
  if (outer.includes(exception)) return outer.replace(exception, () => inner);
  return FRAME.test(outer) || outer.includes(said) ? inner : joined(outer.replace(PACKAGE, ""), inner);
}

/** The first line and, if another says more, that one with the line after it. */
function ofLines(text: string): string {
  const [first = "", ...others] = text.split("\n").filter((line, at) => at === 0 || !FRAME.test(line));
  const all = [first, ...others].map((line) => line.trim()).join(" ");
  if (all.length <= SHORT_TEXT) return all;
  const weights = [first, ...others].map((line) => weightOf(line, LevelCode.info) + Number(givesReason(line)));
  const best = weights.lastIndexOf(Math.max(...weights));
  if (best === 0 || weights[best]! <= weights[0]!) return /:\s*$/.test(first) ? all : first;
  return joined(first, others.slice(best - 1, others[best - 1]!.trimEnd().endsWith(":") ? best + 1 : best).join(" "));
}

/** Without the word that only says that it is an error. */
export function withoutLabel(text: string): string {
  return text.replace(/^(?:error|fatal|an error occurred)(?::| ==>) /i, "");
}

/** What a message says went wrong, on one line, outermost error first. */
export function errorText(message: string): string {
  const text = withoutFields(
    message.slice(0, MAX_MESSAGE_LENGTH).replace(COLOUR, "").replace(CLASSIC_EVENT, "").trim(),
  );
  const exception = innermostException(text);
  return (exception ? ofTrace(text, exception) : ofLines(text.replace(/\n\s*caused by: /g, ": ")))
    .replace(/rpc error: code = \w+ desc = /g, "")
    .replace(/\s+/g, " ")
    .replace(/^[\s:│|]+|[\s.:]+$/g, "");
}
