// The headers of klog, logrus and zap in their plainest spellings. What is not accepted here is left to scan/formats/.
import { KnownSyntax, LineHeader } from "../shared";
import {
  accept,
  at,
  expect,
  fail,
  failed,
  isDigitAt,
  moveTo,
  readFractionUs,
  readMinutesAndSeconds,
  skipAll,
  skipTo,
  twoDigits,
} from "./cursor.as";

function readDayAndClock(header: LineHeader, isIso: bool): void {
  const month = twoDigits(1, 12);
  if (isIso) expect(0x2d);
  header.month = month;
  header.day = twoDigits(1, month === 2 ? 29 : 30 + ((month + (month >> 3)) & 1));
  expect(isIso ? 0x54 : 0x20);
  const hours = twoDigits(0, 23);
  expect(0x3a);
  header.seconds = hours * 3600 + readMinutesAndSeconds();
  header.fractionUs = readFractionUs();
}

/** `2024-03-05T10:11:12.5+01:00"`. Gives where its zone starts. */
function readQuotedIso(header: LineHeader): usize {
  header.year = twoDigits(20, 20) * 100 + twoDigits(0, 99);
  expect(0x2d);
  readDayAndClock(header, true);
  const zone = at;
  header.zoneMinutes = 0;
  if (!accept("Z")) {
    const sign = accept("-") ? -1 : 1;
    if (sign > 0) expect(0x2b);
    const hours = twoDigits(0, 14);
    expect(0x3a);
    header.zoneMinutes = sign * (hours * 60 + twoDigits(0, 59));
  }
  expect(0x22);
  return zone;
}

/** A call site, less one directory, and the character that closes it. */
function readSite(header: LineHeader, start: usize, close: u8): void {
  header.siteStart = at - start;
  skipTo(close, 0x20);
  if (accept("/")) {
    header.siteStart = at - start;
    skipTo(close, 0x20);
  }
  header.siteEnd = at - start;
  expect(close);
}

/** A message that starts like a log line makes its record an envelope. */
function expectPlainMessage(): void {
  if ((isDigitAt(at + 1) && <u32>(load<u8>(at) - 0x41) < 26) || accept("time=") || accept("{")) fail();
  else if (accept("20") || accept("[20")) fail();
}

/** `E0305 10:11:12.123456    1187 pod_workers.go:1301] ` */
function readKlog(header: LineHeader, start: usize): void {
  header.syntax = KnownSyntax.klog;
  header.levelInitial = load<u8>(at);
  header.year = 0;
  moveTo(at + 1);
  readDayAndClock(header, false);
  if (!skipAll(0x20, 0x20) || !skipAll(0x30, 0x39) || !accept(" ") || accept("\t")) fail();
  readSite(header, start, 0x5d);
  accept(" ");
  header.bodyStart = at - start;
}

/** `time="2024-03-05T10:11:12Z" level=error msg="` */
function readLogrus(header: LineHeader, start: usize): void {
  header.syntax = KnownSyntax.logfmt;
  readQuotedIso(header);
  if (!accept(" level=")) fail();
  header.levelInitial = load<u8>(at);
  if (!(accept("info ") || accept("error ") || accept("warning ") || accept("debug "))) fail();
  header.siteStart = header.siteEnd = header.bodyStart = at - start;
  if (!accept('msg="')) fail();
  expectPlainMessage();
}

/** `{"level":"warn","ts":"2024-03-05T10:11:12Z","logger":"raft","caller":"etcdserver/util.go:170","msg":"` */
function readZap(header: LineHeader, start: usize): void {
  header.syntax = KnownSyntax.json;
  header.bodyStart = header.contentStart;
  header.levelInitial = load<u8>(at);
  if (!(accept("info") || accept("warn") || accept("error") || accept("debug")) || !accept('","ts":"')) fail();
  header.timeBytes = readQuotedIso(header) - start - header.bodyStart;
  if (accept(',"logger":"')) {
    skipTo(0x22, 0x22);
    expect(0x22);
  }
  if (!accept(',"caller":"')) fail();
  readSite(header, start, 0x22);
  if (!accept(',"msg":"')) fail();
  expectPlainMessage();
}

/** From the cursor on, in the line at `start`. */
export function readRecord(header: LineHeader, start: usize): bool {
  const first = load<u8>(at);
  header.contentStart = at - start;
  header.timeBytes = 0;
  if (first === 0x49 || first === 0x45 || first === 0x57 || first === 0x46) readKlog(header, start);
  else if (accept('time="')) readLogrus(header, start);
  else if (accept('{"level":"')) readZap(header, start);
  else fail();
  return !failed;
}
