// The kernel that a table has. It fills in rows from what it remembers, or says what it needs. See kernel.ts.
import { BodyRecord } from "../body-stream.as";
import { hashBytes, mix } from "../hash.as";
import { Need, Reads } from "../shared";
import { ABSENT, HashTable, List } from "../tables.as";
import { endRow, followPlan, mentionLists, mentions, signalLists, signals, values } from "./captures.as";
import {
  blankTokens,
  clearTokens,
  formWithDigits,
  formWithoutDigits,
  readTokens,
  shapeHash,
  tokenLists,
  tokens,
} from "./tokens.as";

export { allocate } from "../tables.as";
export { addCapture, endCaptures, endRow } from "./captures.as";

// What `planOfForm` holds for a form with no plan. Plans start after these positions.
const SEEN_ONCE = 0;
const UNPLANNED = 1;

// Of the segment.
export const shapeColumn = new List();
export const tokenOffsets = tokenLists.offsets;
export const tokenItems = tokenLists.items;
export const mentionOffsets = mentionLists.offsets;
export const mentionItems = mentionLists.items;
export const signalOffsets = signalLists.offsets;
export const signalItems = signalLists.items;
export const tokenPlaces = new List();
export const tokenContent = new List();
// Of the table.
export const valueEnds = values.ends;
export const valueContent = values.content;
export const mentionEnds = mentions.ends;
export const mentionContent = mentions.content;
export const signalEnds = signals.ends;
export const signalContent = signals.content;

/** The number of each shape that is remembered. By that number: its position in the table, and what its readers read. */
const knownShapes = new HashTable();
const shapePositions = new List();
const shapeReads = new List();
/** 1 once a form of the shape has come twice. Its later forms are then planned at first sight. */
const shapeRecurs = new List();
const planOfForm = new HashTable();
const plans = new List();

// Of the current row.
let record = changetype<BodyRecord>(0);
export let knownShape = 0;
let shapeKey: u64 = 0;
let formKey: u64 = 0;
let next: usize = 0;
let end: usize = 0;

export function rowKind(): u32 {
  return record.kind;
}

export function rowSite(): usize {
  return record.site;
}

export function rowBody(): usize {
  return record.body;
}

export function rowBodyBytes(): usize {
  return record.bodyBytes;
}

export function startPiece(start: usize, bytes: usize): void {
  next = start;
  end = start + bytes;
}

/** Goes on until the piece ends, or a row needs something. */
export function addRows(): i32 {
  while (next < end) {
    record = changetype<BodyRecord>(next);
    next = record.end;
    const need = record.twin === ABSENT ? readBody() : repeatRow(record.twin);
    if (need !== Need.nothing) return need;
  }
  return Need.nothing;
}

function repeatRow(twin: u32): i32 {
  shapeColumn.push(shapeColumn.at(twin));
  tokenLists.repeatRow(twin);
  mentionLists.repeatRow(twin);
  signalLists.repeatRow(twin);
  return Need.nothing;
}

function readBody(): i32 {
  readTokens(record.body, record.body + record.bodyBytes);
  shapeKey = mix(mix(shapeHash, record.kind), hashBytes(record.site, record.body));
  knownShape = knownShapes.get(shapeKey);
  return knownShape === ABSENT ? Need.shape : readCaptures();
}

function readCaptures(): i32 {
  const reads = shapeReads.at(knownShape);
  shapeColumn.push(shapePositions.at(knownShape));
  if (reads === Reads.nothing) {
    endRow();
    return Need.nothing;
  }
  formKey = mix(shapeKey, reads === Reads.digits ? formWithDigits : formWithoutDigits);
  const plan = planOfForm.get(formKey);
  if (plan === SEEN_ONCE) store<u8>(shapeRecurs.data + knownShape, 1);
  if (plan <= SEEN_ONCE && load<u8>(shapeRecurs.data + knownShape)) return Need.plan;
  if (plan === ABSENT) planOfForm.set(formKey, SEEN_ONCE);
  return plan > UNPLANNED && followPlan(plans, plan, record.body) ? Need.nothing : Need.reading;
}

export function blankBody(): List {
  return blankTokens(record.body, record.body + record.bodyBytes);
}

export function addShape(position: u32, reads: u32): i32 {
  knownShape = shapePositions.length;
  knownShapes.set(shapeKey, knownShape);
  shapePositions.push(position);
  shapeReads.push(reads);
  store<u8>(shapeRecurs.extend(1), 0);
  return readCaptures();
}

/** Gives the address at which to write the plan of the row's form. A length of zero says that it can have none. */
export function addPlan(length: u32): usize {
  planOfForm.set(formKey, length === 0 ? UNPLANNED : plans.length);
  return plans.extend(length << 2);
}

export function forgetShapes(): void {
  knownShapes.clear();
  shapePositions.bytes = shapeReads.bytes = shapeRecurs.bytes = 0;
}

export function startSegment(maxForms: u32): void {
  shapeColumn.bytes = tokenPlaces.bytes = tokenContent.bytes = 0;
  clearTokens();
  mentionLists.clear();
  signalLists.clear();
  if (plans.bytes > 0 && planOfForm.size <= maxForms) return;
  planOfForm.clear();
  plans.bytes = (UNPLANNED + 1) << 2;
}

/** Fills `tokenPlaces` and `tokenContent`, as PackedTokens has them. */
export function packTokens(): void {
  let start = tokens.content.data;
  for (let at: u32 = 0; at < tokens.ends.length; at++) {
    const stop = tokens.content.data + tokens.ends.at(at);
    const value = values.find(hashBytes(start, stop));
    tokenPlaces.push(value === ABSENT ? <u32>(start - stop) : value);
    if (value === ABSENT) tokenContent.append(start, stop);
    start = stop;
  }
}
