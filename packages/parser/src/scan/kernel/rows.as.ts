// The kernel's entrance. It fills in a row from what it remembers, or says what it needs. See kernel.ts.
import { clearCaptures, endRow, followPlan, mentionLists, signalLists } from "./captures.as";
import { forgetEnvelopes } from "./envelopes.as";
import { hashBytes, mix } from "./hash.as";
import { LineHeader } from "./records.as";
import { ABSENT, HashTable, List } from "./tables.as";
import {
  blankTokens,
  clearTokens,
  formWithDigits,
  formWithoutDigits,
  readTokens,
  shapeHash,
  tokenLists,
} from "./tokens.as";

export { addCapture, endCaptures, endRow, mentionLists, mentions, signalLists, signals, values } from "./captures.as";
export { learnEnvelope, readHeader } from "./envelopes.as";
export { findLines } from "./lines.as";
export { tokenLists, tokens } from "./tokens.as";

// As in kernel.ts.
const NEEDS_NOTHING = 0;
const NEEDS_SHAPE = 1;
const NEEDS_READING = 2;
const NEEDS_PLAN = 3;
const READS_NOTHING = 0;
const READS_DIGITS = 2;

// What `planOfForm` holds for a form with no plan. Plans start after these positions.
const SEEN_ONCE = 0;
const UNPLANNED = 1;

export const shapeColumn = new List();
export const bodyHashColumn = new List();
const rowOfBody = new HashTable();
/** Four times the shape's number, plus what its readers read. */
const shapes = new HashTable();
const planOfForm = new HashTable();
const plans = new List();

let body: usize = 0;
let bodyEnd: usize = 0;
let shapeKey: u64 = 0;
let formKey: u64 = 0;

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function hashHeader(kind: u32, site: usize, bytes: usize): u32 {
  return <u32>(mix(hashBytes(site, site + bytes), kind) >> 32);
}

/** For a line that readHeader read. */
export function addKnownRow(line: LineHeader, start: usize, bodyBytes: usize, kind: u32): i32 {
  const header = hashHeader(kind, start + line.siteStart, line.siteEnd - line.siteStart);
  return addRow(start + line.bodyStart, bodyBytes, header, line.timeBytes);
}

/** Half of all bodies repeat an earlier one, or do so after their first `timeBytes`, and its row is then copied. */
export function addRow(start: usize, bytes: usize, header: u32, timeBytes: usize): i32 {
  body = start;
  bodyEnd = start + bytes;
  const bodyHash = hashBytes(body, bodyEnd);
  const key = mix(timeBytes === 0 ? bodyHash : ~hashBytes(body + timeBytes, bodyEnd), header);
  const twin = rowOfBody.get(key);
  bodyHashColumn.push(<u32>bodyHash);
  if (twin !== ABSENT) {
    shapeColumn.push(shapeColumn.at(twin));
    tokenLists.repeatRow(twin);
    mentionLists.repeatRow(twin);
    signalLists.repeatRow(twin);
    return NEEDS_NOTHING;
  }
  rowOfBody.set(key, shapeColumn.length);
  readTokens(body, bodyEnd);
  shapeKey = mix(shapeHash, header);
  const shape = shapes.get(shapeKey);
  return shape === ABSENT ? NEEDS_SHAPE : takeShape(shape >> 2, shape & 3);
}

function takeShape(shape: i32, reads: i32): i32 {
  shapeColumn.push(shape);
  if (reads === READS_NOTHING) {
    endRow();
    return NEEDS_NOTHING;
  }
  formKey = mix(shapeKey, reads === READS_DIGITS ? formWithDigits : formWithoutDigits);
  const plan = planOfForm.get(formKey);
  if (plan === ABSENT) planOfForm.set(formKey, SEEN_ONCE);
  if (plan === SEEN_ONCE) return NEEDS_PLAN;
  return plan > UNPLANNED && followPlan(plans, plan, body) ? NEEDS_NOTHING : NEEDS_READING;
}

export function lastShape(): u32 {
  return shapeColumn.at(shapeColumn.length - 1);
}

export function blankBody(): List {
  return blankTokens(body, bodyEnd);
}

export function addShape(shape: i32, reads: i32): i32 {
  shapes.set(shapeKey, (shape << 2) | reads);
  return takeShape(shape, reads);
}

/** Gives the address at which to write the plan of the last body's form. A length of zero says that it can have none. */
export function addPlan(length: u32): usize {
  planOfForm.set(formKey, length === 0 ? UNPLANNED : plans.length);
  return plans.extend(length << 2);
}

export function forgetShapes(): void {
  shapes.clear();
}

export function startSegment(maxForms: u32): void {
  shapeColumn.bytes = bodyHashColumn.bytes = 0;
  rowOfBody.clear();
  forgetEnvelopes();
  clearTokens();
  clearCaptures();
  if (plans.bytes > 0 && planOfForm.size <= maxForms) return;
  planOfForm.clear();
  plans.bytes = (UNPLANNED + 1) << 2;
}
