// spec.template.spec.containers[app].resources.requests.cpu: 250m -> 25
import { childOf, formatPath } from "../cluster/path.ts";
import { isMapping } from "../objects/shape.ts";

/** A field whose value differs. Undefined stands for "not set". */
export interface FieldChange {
  /** A list's element is named by its key, as in `containers[app]`, or by its position if it has no key. */
  path: string;
  before: unknown;
  after: unknown;
}

/** What tells a list's elements apart, in order of preference. */
const NAMES = ["name", "mountPath", "key", "type", "topologyKey"];
/** These also tell elements apart, but people edit them too. */
const SETTINGS = ["containerPort", "port", "host", "path", "ip"];

export function isEqual(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || one === null || other === null) {
    return (one ?? undefined) === (other ?? undefined);
  }
  if (Array.isArray(one) || Array.isArray(other)) {
    const areAlike = Array.isArray(one) && Array.isArray(other) && one.length === other.length;
    return areAlike && one.every((each, at) => isEqual(each, other[at]));
  }
  return keysOf(one, other).every((key) => isEqual(childOf(one, key), childOf(other, key)));
}

function keysOf(before: unknown, after: unknown): string[] {
  return [...new Set([...Object.keys(before ?? {}), ...Object.keys(after ?? {})])];
}

function joinPath(path: string, key: string): string {
  const step = formatPath([key]);
  return path === "" || step.startsWith("[") ? path + step : `${path}.${step}`;
}

function isKeyOf(list: unknown[], key: string): boolean {
  const values = list.map((each) => childOf(each, key));
  return values.every((each) => /string|number/.test(typeof each)) && new Set(values).size === list.length;
}

function pairByKey(path: string, before: unknown[], after: unknown[], key: string): FieldChange[] {
  const byKey = (list: unknown[]): Map<unknown, unknown> => new Map(list.map((each) => [childOf(each, key), each]));
  const [old, current] = [byKey(before), byKey(after)];
  const names = new Set([...old.keys(), ...current.keys()]);
  return Array.from(names, (name) => ({ path: `${path}[${name}]`, before: old.get(name), after: current.get(name) }));
}

/** Elements that both lists have are set aside, so that one insertion does not shift all the others. */
function pairByPosition(path: string, before: unknown[], after: unknown[]): FieldChange[] {
  const onlyIn = (list: unknown[], other: unknown[]): number[] =>
    [...list.keys()].filter((at) => !isEqual(list[at], other[at]) && !other.some((each) => isEqual(list[at], each)));
  const [removed, added] = [onlyIn(before, after), onlyIn(after, before)];
  if (removed.length === added.length) {
    return added.map((at, nth) => ({ path: `${path}[${at}]`, before: before[removed[nth]!], after: after[at] }));
  }
  return [
    ...removed.map((at) => ({ path: `${path}[${at}]`, before: before[at], after: undefined })),
    ...added.map((at) => ({ path: `${path}[${at}]`, before: undefined, after: after[at] })),
  ];
}

/** The counterparts one level down. Undefined for what is compared whole: a scalar, or a list of them such as `args`. */
function partsOf({ path, before, after }: FieldChange): FieldChange[] | undefined {
  const sides = [before, after].filter((side) => side !== undefined && side !== null);
  if (sides.every(isMapping)) {
    const part = (key: string): FieldChange => ({
      path: joinPath(path, key),
      before: childOf(before, key),
      after: childOf(after, key),
    });
    return keysOf(before, after).map(part);
  }
  if (!sides.every((side) => Array.isArray(side) && side.every(isMapping))) return undefined;
  const [old, current] = [(before ?? []) as unknown[], (after ?? []) as unknown[]];
  const keys = old.length === 1 && current.length === 1 ? NAMES : [...NAMES, ...SETTINGS];
  const key = keys.find((each) => isKeyOf(old, each) && isKeyOf(current, each));
  return key ? pairByKey(path, old, current, key) : pairByPosition(path, old, current);
}

function differences(pair: FieldChange, opensElements: boolean): FieldChange[] {
  const [before, after] = [pair.before ?? undefined, pair.after ?? undefined];
  if (isEqual(before, after)) return [];
  const isOneSided = before === undefined || after === undefined;
  const parts = partsOf(pair);
  if (!parts || (isOneSided && parts.length === 0)) return [{ path: pair.path, before, after }];
  const isList = Array.isArray(before ?? after);
  return parts.flatMap((part) => {
    const staysWhole = isList && !opensElements && (part.before === undefined || part.after === undefined);
    return staysWhole ? [part] : differences(part, opensElements);
  });
}

/** The fields in which two values differ. A list's element that was added or removed is one field. Order is ignored. */
export function diffFields(before: unknown, after: unknown): FieldChange[] {
  return differences({ path: "", before, after }, false);
}

/** The single values within a field that was added or removed. */
export function leavesOf(field: FieldChange): FieldChange[] {
  return differences(field, true);
}

/** A value in one line, as kubectl's flags spell it where they do. */
export function valueText(value: unknown): string | null {
  if (value === undefined || value === null) return null;
  if (typeof value !== "object") return String(value);
  if (isMapping(value) && value.key && value.effect && !value.operator) {
    return `${value.key}${value.value ? `=${value.value}` : ""}:${value.effect}`;
  }
  const entries = Object.entries(value);
  if (entries.length === 0 || entries.some(([, each]) => typeof each === "object")) return JSON.stringify(value);
  return Array.isArray(value) ? value.join(" ") : entries.map((entry) => entry.join("=")).join(", ");
}
