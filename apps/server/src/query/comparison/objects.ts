import { type Comparable, diffComparables } from "@klogline/parser/kubernetes/changes/comparable";
import type { FieldChange } from "@klogline/parser/kubernetes/changes/diff";
import { pushTo } from "@klogline/parser/kubernetes/cluster/history";
import type { ComparedObject } from "@klogline/parser/model/api/comparison";
import { fieldDiff } from "../changes/field-diff.ts";
import type { NamespaceKey, ProfiledFinding } from "./findings.ts";

const LISTED_FIELDS = 20;
/** Where a pod lands, and which port a Service is dealt, differ from run to run. */
const PLACEMENT = /^spec\.nodeName$|\.nodePort$|\.healthCheckNodePort$/;

const Rank = { Blamed: 0, EditedAndBroken: 1, Edited: 2, Broken: 3, OnOneSide: 4, Relabelled: 5, BrokenInBaseline: 6 };

export interface ObjectPair {
  good?: Comparable | undefined;
  bad?: Comparable | undefined;
  fields: FieldChange[];
}

interface Options {
  namespaceKey: NamespaceKey;
  newFindings: ProfiledFinding[];
  /** They are two pods, which both exist and whose nodes matter. */
  areReplicas: boolean;
}

function isUnhealthy(object: Comparable | undefined): boolean {
  return object?.health?.ok === false;
}

/** Of several objects with one name, such as a workload's pods, the first stands for all. */
function byKey(objects: Comparable[], namespaceKey: NamespaceKey): Map<string, Comparable[]> {
  const groups = new Map<string, Comparable[]>();
  for (const object of objects) {
    const name = object.kind === "Namespace" ? namespaceKey(object.name) : object.name;
    pushTo(groups, `${object.kind}/${namespaceKey(object.namespace)}/${name}`, object);
  }
  return groups;
}

/**
 * The objects that differ, grouped by how, with the likeliest cause first. A kind of which one side holds nothing was
 * probably not collected there.
 */
export function differingObjects(good: Comparable[], bad: Comparable[], options: Options): ObjectPair[][] {
  const [goods, bads] = [byKey(good, options.namespaceKey), byKey(bad, options.namespaceKey)];
  const pairs = [...new Set([...bads.keys(), ...goods.keys()])].flatMap((key): ObjectPair[] => {
    const pair = { good: goods.get(key)?.[0], bad: bads.get(key)?.[0] };
    if (!pair.good || !pair.bad) return options.areReplicas ? [] : [{ ...pair, fields: [] }];
    const fields = diffComparables(pair.good, pair.bad).filter(
      ({ path }) => options.areReplicas || !PLACEMENT.test(path),
    );
    const hasBroken = isUnhealthy(pair.bad) && pair.good.health?.ok === true;
    return fields.length > 0 || hasBroken ? [{ ...pair, fields }] : [];
  });
  const [goodKinds, badKinds] = [kindsOf(good), kindsOf(bad)];
  const blamed = new Set(options.newFindings.map((finding) => finding.blamed?.toLowerCase()));
  const rankOf = ({ good, bad, fields }: ObjectPair): number => {
    if (blamed.has((bad ?? good)!.ref.toLowerCase())) return Rank.Blamed;
    const hasSettings = fields.some(({ path }) => !path.startsWith("metadata"));
    if (isUnhealthy(bad) && !isUnhealthy(good)) return hasSettings ? Rank.EditedAndBroken : Rank.Broken;
    if (isUnhealthy(good)) return Rank.BrokenInBaseline;
    if (!good || !bad) return Rank.OnOneSide;
    return hasSettings ? Rank.Edited : Rank.Relabelled;
  };
  const isCollected = ({ good, bad }: ObjectPair): boolean =>
    good ? badKinds.has(good.kind) : goodKinds.has(bad!.kind);
  const ranked = pairs
    .map((pair) => ({ pair, rank: rankOf(pair) }))
    .filter(({ pair, rank }) => rank < Rank.OnOneSide || isCollected(pair))
    .sort((one, other) => one.rank - other.rank);
  putRareFieldsFirst(pairs);
  const groups = new Map<string, ObjectPair[]>();
  for (const { pair, rank } of ranked) pushTo(groups, `${rank} ${differenceKey(pair)}`, pair);
  return [...groups.values()];
}

/** A setting that changed in many objects, healthy ones too, is less likely to be the cause than one that changed in one. */
function putRareFieldsFirst(pairs: ObjectPair[]): void {
  const keyOf = ({ path }: FieldChange): string => path.replace(/(containers)\[[^\]]*\]/i, "$1");
  const counts = new Map<string, number>();
  for (const key of pairs.flatMap(({ fields }) => fields.map(keyOf))) counts.set(key, (counts.get(key) ?? 0) + 1);
  const isMetadata = ({ path }: FieldChange): number => Number(path.startsWith("metadata"));
  for (const { fields } of pairs) {
    fields.sort(
      (one, other) => isMetadata(one) - isMetadata(other) || counts.get(keyOf(one))! - counts.get(keyOf(other))!,
    );
  }
}

/** Equal for objects that differ in the same way, as after an edit to what they are all made from. */
function differenceKey({ good, bad, fields }: ObjectPair): string {
  const { ref, kind, name } = (bad ?? good)!;
  if (fields.length === 0) return ref;
  const changes = fields.map(({ path, before, after }) => [path.replace(`[${name}]`, "[]"), before, after]);
  return JSON.stringify([kind, good?.health?.ok, bad?.health?.ok, changes]);
}

export function kindsOf(objects: Comparable[]): Set<string> {
  return new Set(objects.map(({ kind }) => kind));
}

export function objectRow([first, ...alike]: ObjectPair[]): ComparedObject {
  const { good, bad, fields } = first!;
  const showsHealth = isUnhealthy(good) || isUnhealthy(bad);
  return {
    ref: (bad ?? good)!.ref,
    alike: alike.map((pair) => pair.bad!.ref),
    difference: good && bad ? "changed" : bad ? "new" : "missing",
    health: (showsHealth && bad?.health?.text) || null,
    baselineHealth: (showsHealth && good?.health?.text) || null,
    isUnhealthy: isUnhealthy(bad),
    fields: fields.length,
    diff: fields.slice(0, LISTED_FIELDS).map(fieldDiff),
  };
}
