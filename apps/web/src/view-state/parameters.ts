import { isoTime, UNTIMED_US } from "@klogline/parser/model/time";

/** How one part of the view is spelled in the URL. */
export interface Parameter<Value> {
  /** What it is when the URL does not have it. */
  initial: Value;
  /** Takes in one occurrence. Undefined means that the text is damaged. */
  read(text: string, soFar: Value): Value | undefined;
  write(value: Value): string[];
}

type Check = (text: string) => boolean;
const anything: Check = () => true;

export function text<Initial extends string | null>(initial: Initial, isValid = anything): Parameter<string | Initial> {
  return { initial, read: (value) => (isValid(value) ? value : undefined), write: (value) => [value ?? ""] };
}

export function choice<Value extends string>(choices: readonly [Value, ...Value[]]): Parameter<Value> {
  return { initial: choices[0], read: (value) => choices.find((name) => name === value), write: (value) => [value] };
}

export function list(isValid = anything): Parameter<string[]> {
  return {
    initial: [],
    read: (value, soFar) => (isValid(value) ? [...new Set([...soFar, value])] : undefined),
    write: (values) => values,
  };
}

export function flag(initial: boolean): Parameter<boolean> {
  return {
    initial,
    read: (value) => (/^(true|false|1|0)$/.test(value) ? value === "true" || value === "1" : undefined),
    write: (value) => [String(value)],
  };
}

export const count: Parameter<number | null> = {
  initial: null,
  read: (value) => (/^\d{1,15}$/.test(value) ? Number(value) : undefined),
  write: (value) => [String(value)],
};

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d(?::\d\d)?)(?:\.(\d{1,9}))?(Z|[+-]\d\d:\d\d)?)?$/;

function readTime(value: string): number | undefined {
  if (/^\d{1,16}$/.test(value)) return Number(value) <= UNTIMED_US + 1 ? Number(value) : undefined;
  const [, date, clock = "00:00", fraction = "", zone = "Z"] = ISO_TIME.exec(value) ?? [];
  const timeUs = Date.parse(`${date}T${clock}${zone}`) * 1000 + Number(fraction.padEnd(6, "0").slice(0, 6));
  return date && Number.isSafeInteger(timeUs) ? timeUs : undefined;
}

/** As the API takes it: ISO 8601, or an integer timeUs where there is no wall clock. */
export const time: Parameter<number | null> = {
  initial: null,
  read: readTime,
  write: (timeUs) => [isoTime(timeUs)?.replace(/\.?0*Z$/, "Z") ?? String(timeUs)],
};
