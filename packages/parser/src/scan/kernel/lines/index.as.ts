// The kernel that a scanner has. It finds lines, reads familiar headers, and sets repeated bodies aside. See kernel.ts.
import { BodyRecord } from "../body-stream.as";
import { hashBytes, mix } from "../hash.as";
import { LineHeader } from "../shared";
import { ABSENT, HashTable, List } from "../tables.as";

export { allocate } from "../tables.as";
export { allowSyntax, forgetEnvelopes, learnEnvelope, readHeaders } from "./envelopes.as";
export { findLines } from "./line-ends.as";

export const bodyHashes = new List();
export const records = new List();
const rowOfBody = new HashTable();
const site = new List();

function add(kind: u32, siteStart: usize, siteEnd: usize, body: usize, bodyEnd: usize, timeBytes: usize): usize {
  const bodyHash = hashBytes(body, bodyEnd);
  const rest = timeBytes === 0 ? bodyHash : ~hashBytes(body + timeBytes, bodyEnd);
  const key = mix(mix(rest, kind), hashBytes(siteStart, siteEnd));
  const twin = rowOfBody.get(key);
  if (twin === ABSENT) {
    rowOfBody.set(key, bodyHashes.length);
    const record = changetype<BodyRecord>(records.extend(offsetof<BodyRecord>()));
    record.twin = ABSENT;
    record.kind = kind;
    record.siteBytes = siteEnd - siteStart;
    record.bodyBytes = bodyEnd - body;
    records.append(siteStart, siteEnd);
    records.append(body, bodyEnd);
    store<u8>(records.extend(1), 0);
  } else records.push(twin);
  bodyHashes.push(<u32>bodyHash);
  return records.bytes;
}

/** For the next call of addRow. */
export function setSite(start: usize, bytes: usize): void {
  site.append(start, start + bytes);
}

/** Gives the bytes that `records` now has. */
export function addRow(kind: u32, body: usize, bytes: usize): usize {
  const siteEnd = site.data + site.bytes;
  site.bytes = 0;
  return add(kind, site.data, siteEnd, body, body + bytes, 0);
}

/** As addRow, for a line whose header this kernel read. */
export function addKnownRow(kind: u32, line: usize, header: LineHeader): usize {
  const siteStart = line + header.siteStart;
  return add(kind, siteStart, line + header.siteEnd, line + header.bodyStart, line + header.bodyEnd, header.timeBytes);
}

export function clearRecords(): void {
  records.bytes = 0;
}

export function startSegment(): void {
  bodyHashes.bytes = records.bytes = site.bytes = 0;
  rowOfBody.clear();
}
