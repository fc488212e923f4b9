import type { ResourceIndex } from "@klogline/parser/resolve/types";
import { type Lists, Uint32List } from "@klogline/parser/scan/lists";
import { NO_PARENT } from "../../store/incident/lane-forest.ts";
import { listsFromPairs } from "../loops.ts";
import type { LaneChoice } from "./choose.ts";

export interface Arrangement {
  /** The lanes from top to bottom, without those under a fold. */
  rows: Uint32Array;
  /** By ResourceIndex. NO_PARENT for a pinned lane. */
  parents: Int32Array;
  /** By ResourceIndex, with the top level in one more row at the end. */
  children: Lists;
  /** How many of a lane's children are left out, to keep the leading lanes together. */
  tucked: Map<ResourceIndex, number>;
}

/** By ResourceIndex, 1 where the reader has chosen so. */
export interface Folds {
  folded: Uint8Array;
  unfolded: Uint8Array;
}

/** More lanes than this among the leading ones would push the last of those off the screen. */
const MOST_BYSTANDERS = 4;

/** Among siblings: the pinned, the leading, the troubled, then the rest. A lane ranks as high as any under it. */
export function arrangeLanes(choice: LaneChoice, byName: Uint32Array, folds: Folds): Arrangement {
  const top = byName.length;
  const parents = choice.parents.slice();
  for (const resource of choice.pinned) parents[resource] = NO_PARENT;
  const order = ranked(choice, parents, byName);
  const listOf = order.map((resource) => (parents[resource] === NO_PARENT ? top : parents[resource]!));
  const children = listsFromPairs(listOf, order, top + 1);
  const leads = new Uint8Array(top);
  for (const resource of choice.leading) for (let at = resource; at !== NO_PARENT; at = parents[at]!) leads[at] = 1;

  const tucked = new Map<ResourceIndex, number>();
  const rowsOf = (tucks: boolean): Uint32Array => {
    const rows = new Uint32List();
    const descend = (parent: ResourceIndex): void => {
      for (let at = children.offsets[parent]!; at < children.offsets[parent + 1]!; at++) {
        const child = children.items[at]!;
        if (tucks && leads[parent] && !leads[child] && !folds.unfolded[parent]) {
          tucked.set(parent, (tucked.get(parent) ?? 0) + 1);
          continue;
        }
        rows.push(child);
        if (!folds.folded[child]) descend(child);
      }
    };
    descend(top);
    return rows.toArray();
  };
  const all = rowsOf(false);
  const tucks = choice.mayTuck && bystandersAmong(all, leads) > MOST_BYSTANDERS;
  return { rows: tucks ? rowsOf(true) : all, parents, children, tucked };
}

function bystandersAmong(rows: Uint32Array, leads: Uint8Array): number {
  const throughLastLead = rows.subarray(0, rows.findLastIndex((resource) => leads[resource] === 1) + 1);
  return throughLastLead.filter((resource) => !leads[resource]).length;
}

function ranked(
  { shown, troubled, pinned, leading }: LaneChoice,
  parents: Int32Array,
  byName: Uint32Array,
): Uint32Array {
  const order = new Uint32List();
  const waiting = shown.slice();
  const place = (resource: ResourceIndex): void => {
    if (waiting[resource]) order.push(resource);
    waiting[resource] = 0;
  };
  for (const resource of [...pinned, ...leading])
    for (let at = resource; at !== NO_PARENT; at = parents[at]!) place(at);

  const holdsTrouble = new Uint8Array(shown.length);
  for (let resource = 0; resource < shown.length; resource++) {
    if (shown[resource] && troubled[resource])
      for (let at = resource; at !== NO_PARENT; at = parents[at]!) holdsTrouble[at] = 1;
  }
  for (let at = 0; at < byName.length; at++) if (holdsTrouble[byName[at]!]) place(byName[at]!);
  for (let at = 0; at < byName.length; at++) place(byName[at]!);
  return order.toArray();
}
