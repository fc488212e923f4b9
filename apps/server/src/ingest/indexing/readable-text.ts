import { type FileText, textAfter, textInMemory } from "./file-text.ts";

const HEAD_BYTES = 1 << 16;
const PIECE_BYTES = 1 << 24;
const MAX_CONTROL_SHARE = 0.05;
/** Control characters, except white space and the escape that starts a colour. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const CONTROL = /[\0-\x08\x0e-\x1a\x1c-\x1f]/;

const UTF16_MARKS = new Map([
  ["fffe", "utf-16le"],
  ["feff", "utf-16be"],
]);

function rewrite(text: FileText, change: (piece: Buffer, isLast: boolean) => Uint8Array): FileText {
  const pieces: Uint8Array[] = [];
  for (let at = 0; at < text.length; at += PIECE_BYTES) {
    pieces.push(change(text.read(at, at + PIECE_BYTES), at + PIECE_BYTES >= text.length));
  }
  return textInMemory(Buffer.concat(pieces));
}

function asUtf8(text: FileText): FileText {
  const mark = text.read(0, 3).toString("hex");
  const encoding = UTF16_MARKS.get(mark.slice(0, 4));
  if (encoding === undefined) return mark === "efbbbf" ? textAfter(text, 3) : text;
  const decoder = new TextDecoder(encoding);
  return rewrite(text, (piece, isLast) => Buffer.from(decoder.decode(piece, { stream: !isLast })));
}

/** logrotate's copytruncate leaves a NUL for each byte that it took, if the program does not open its log to append. */
function withoutLeadingNuls(text: FileText): FileText {
  for (let at = 0; at < text.length; at += HEAD_BYTES) {
    const first = text.read(at, at + HEAD_BYTES).findIndex((byte) => byte !== 0);
    if (first >= 0) return at + first === 0 ? text : textAfter(text, at + first);
  }
  return textAfter(text, text.length);
}

function whyBinary(head: string): string | undefined {
  if (head.startsWith("LPKSHHRH")) {
    return "It is a binary journal. Export it as text: journalctl --file FILE -o short-iso-precise --all";
  }
  if (!CONTROL.test(head)) return undefined;
  // A crash leaves long runs of NUL in a log that is otherwise text.
  const sample = head.replace(/\0{16,}/g, "\0");
  if (sample.split(CONTROL).length - 1 <= sample.length * MAX_CONTROL_SHARE) return undefined;
  return /^(?:[^\0]\0){8}|^(?:\0[^\0]){8}/.test(head)
    ? "It is binary, or UTF-16 without a byte-order mark. Save it as UTF-8."
    : "It is binary, not text.";
}

/** The text as it is stored, in UTF-8 with "\n" in each line end; or the reason why there is none. */
export function readableText(bytes: FileText): FileText | string {
  // Each read opens the file, so a small one is read only once.
  const held = bytes.length <= HEAD_BYTES ? textInMemory(bytes.read(0, HEAD_BYTES)) : bytes;
  const text = withoutLeadingNuls(asUtf8(held));
  const head = text.read(0, HEAD_BYTES).toString("latin1");
  if (text.length <= HEAD_BYTES && head.trim() === "") return "It is empty.";
  const binary = whyBinary(head);
  if (binary !== undefined) return binary;
  if (head.includes("\n") || !head.slice(0, -1).includes("\r")) return text;
  return rewrite(text, (piece) => piece.map((byte) => (byte === 0x0d ? 0x0a : byte)));
}
