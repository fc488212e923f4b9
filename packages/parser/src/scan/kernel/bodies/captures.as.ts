// Mentions and signals, each a run of captures: a tag, and a position in the dictionary of values.
import { hashBytes } from "../hash.as";
import { Dictionary, List, Lists } from "../tables.as";

export const values = new Dictionary();
export const mentions = new Dictionary();
export const signals = new Dictionary();
export const mentionLists = new Lists();
export const signalLists = new Lists();

const open = new List();

export function addCapture(tag: u32, start: usize, bytes: usize): void {
  open.push(tag);
  open.push(values.positionOf(hashBytes(start, start + bytes), start, start + bytes));
}

/** Makes a mention or a signal of the captures added since the last one. */
export function endCaptures(isSignal: bool): void {
  const end = open.data + open.bytes;
  const position = (isSignal ? signals : mentions).positionOf(hashBytes(open.data, end), open.data, end);
  (isSignal ? signalLists : mentionLists).items.push(position);
  open.bytes = 0;
}

export function endRow(): void {
  mentionLists.endRow();
  signalLists.endRow();
}

function areEqual(one: usize, other: usize, bytes: usize): bool {
  return hashBytes(one, one + bytes) === hashBytes(other, other + bytes);
}

/** Fills the row from a body, by a plan as segments/plans.ts writes it. False if the body fails the plan's checks. */
export function followPlan(plans: List, plan: u32, body: usize): bool {
  let at = plan;
  for (let checks = plans.at(at++); checks > 0; checks--, at += 3) {
    if (!areEqual(body + plans.at(at), body + plans.at(at + 1), plans.at(at + 2))) return false;
  }
  for (let isSignal = 0; isSignal <= 1; isSignal++) {
    for (let runs = plans.at(at++); runs > 0; runs--) {
      for (let captures = plans.at(at++); captures > 0; captures--, at += 3) {
        addCapture(plans.at(at), body + plans.at(at + 1), plans.at(at + 2));
      }
      endCaptures(isSignal === 1);
    }
  }
  endRow();
  return true;
}
