import { CR } from "./lines/chars.ts";
import { LineReader } from "./lines/line-reader.ts";
import { hasControls } from "./lines/paste.ts";
import type { EntrySink, ReadContext, Reader, ReadReceipt } from "./types.ts";

/** Cuts text into lines, wherever its pieces were cut. */
export class TextReader implements Reader {
  readonly lines: LineReader;
  /** The start of a line whose end has not come yet. */
  private rest = "";

  constructor(context: ReadContext, sink: EntrySink) {
    this.lines = new LineReader(context, sink);
  }

  write(text: string): void {
    let end = text.indexOf("\n");
    if (end < 0) {
      this.rest += text;
      return;
    }
    this.readLine(this.rest + text.slice(0, end), false);
    const isClean = !hasControls(text);
    let start = end + 1;
    for (end = text.indexOf("\n", start); end >= 0; end = text.indexOf("\n", start)) {
      this.readLine(text.slice(start, end), isClean);
      start = end + 1;
    }
    this.rest = text.slice(start);
  }

  end(): ReadReceipt {
    if (this.rest !== "") this.readLine(this.rest, false);
    return this.lines.end();
  }

  private readLine(line: string, isClean: boolean): void {
    const endsInReturn = line !== "" && line.charCodeAt(line.length - 1) === CR;
    this.lines.read(endsInReturn ? line.slice(0, -1) : line, isClean);
  }
}

/** Reads a file, or a range of one, into entries. */
export function createReader(context: ReadContext, sink: EntrySink): Reader {
  return new TextReader(context, sink);
}
