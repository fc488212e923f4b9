import type { ClusterObject } from "@klogline/parser/kubernetes/cluster/cluster-object";
import { childOf, formatPath, type PathStep, partsOf } from "@klogline/parser/kubernetes/cluster/path";
import type { ObjectDetail } from "@klogline/parser/model/api/objects";

/** `["a.b"]`, `[0]` or `[app]`, or a key. */
const STEP = /\["([^"]*)"\]|\[([^\]]*)\]|([^.[]+)/g;

/** A list's element goes by its position, or by its name or another of its values, as in `containers[app]`. */
function positionIn(list: unknown[], written: string): number {
  if (/^\d+$/.test(written) && Number(written) < list.length) return Number(written);
  const named = list.findIndex((element) => childOf(element, "name") === written);
  return named >= 0 ? named : list.findIndex((element) => partsOf(element).some(([, part]) => `${part}` === written));
}

/** Follows a path as far as the object has it. */
export function locateField(object: ClusterObject, path: string): NonNullable<ObjectDetail["field"]> {
  const written = Array.from(path.matchAll(STEP), ([, quoted, element, key]) => quoted ?? element ?? key!);
  const steps: PathStep[] = [];
  let { value } = object;
  for (const each of written) {
    const step = Array.isArray(value) ? positionIn(value, each) : each;
    value = childOf(value, step) ?? undefined;
    if (value === undefined) break;
    steps.push(step);
  }
  const { known, fileId, line } = object.field([...steps, ...written.slice(steps.length)]);
  const state = value !== undefined ? "set" : known ? "not-set" : "unknown";
  return { path: formatPath(steps), state, fileId, line };
}
