import { LevelCode } from "../../model/entry.ts";
import { startsTrace } from "../formats/stack-trace.ts";
import { printsLog } from "../layouts/index.ts";
import type { Assembler } from "./assembler.ts";
import { Header } from "./header.ts";
import type { Place } from "./pending-entry.ts";
import { readHeader } from "./read-header.ts";
import type { ReaderState } from "./reader-state.ts";
import { isProse, isUntimedLog } from "./untimed-log.ts";

const MOST_HELD = 10_000;

interface BareLine extends Place {
  text: string;
  /** A fence, a prompt or the like stands before it. */
  afterBreak: boolean;
  fenced: boolean;
  /** `kubectl logs` printed it. */
  isOutput: boolean;
}

/** What becomes of a line that neither opens a record nor plainly continues one. */
type Fate = "continuation" | "entry" | "other";

/** Holds the lines that have no time and no envelope, until what follows them shows what they are. */
export class BareLines {
  private held: BareLine[] = [];
  /** The section has entries, so it is no log without timestamps. */
  hasEntries = false;
  /** The section has proved to be a log without timestamps, or with very few. */
  private isLog = false;
  private afterBreak = false;
  private readonly header = new Header();

  constructor(
    private readonly assembler: Assembler,
    private readonly fileName: string,
    private readonly state: ReaderState,
  ) {}

  hold(text: string, { line, previous, raw }: Place): void {
    const { afterBreak } = this;
    const { fenced, underLogsCommand } = this.state;
    this.state.inProse ||= underLogsCommand && !fenced && (this.state.hasFences || isProse(text));
    const isOutput = underLogsCommand && (fenced || !this.state.inProse);
    this.state.hasOutput ||= isOutput;
    this.held.push({ text, line, previous, raw, afterBreak, fenced, isOutput });
    this.afterBreak = false;
    if (this.held.length >= MOST_HELD) this.settleAsUntimed();
  }

  /** A line with a time or an envelope follows. */
  resume(): void {
    if (this.held.length > 0) this.settle(this.isLog ? "entry" : "continuation");
    this.hasEntries = true;
    this.isLog = this.afterBreak = false;
  }

  /** Something follows that no entry continues across. */
  interrupt(): void {
    this.afterBreak = true;
    if (!this.hasEntries) return;
    this.settle(this.isLog ? "entry" : "other");
    this.assembler.current = undefined;
  }

  fence(): void {
    this.interrupt();
    this.state.hasFences = true;
    this.state.fenced = !this.state.fenced;
  }

  /** A document with entries follows. */
  giveWay(): void {
    this.hasEntries = true;
    this.interrupt();
  }

  startSection(section: string): void {
    this.state.underLogsCommand = printsLog(section);
    this.state.hasOutput = this.state.inProse = false;
  }

  endSection(): void {
    if (this.hasEntries) this.interrupt();
    else this.settleAsUntimed();
    this.hasEntries = this.isLog = false;
  }

  private settleAsUntimed(): void {
    // Around code blocks stands prose, whatever the file is called.
    const candidates = this.held.filter((line) => line.fenced || !this.state.hasFences).map((line) => line.text);
    const fileName = this.state.hasFences || this.assembler.streams.section ? undefined : this.fileName;
    this.isLog ||= isUntimedLog(candidates, this.assembler.streams.origin, fileName);
    this.settle(this.isLog ? "entry" : "other");
  }

  private settle(fate: Fate): void {
    const { held } = this;
    this.held = [];
    for (const line of held) {
      if (line.afterBreak) this.assembler.current = undefined;
      const isAroundCode = this.state.hasFences && !line.fenced && fate === "entry";
      const isOther = fate === "other" || isAroundCode || (fate === "continuation" && !this.hasEntries);
      this.settleLine(line, isOther ? (line.isOutput ? "entry" : "other") : fate);
    }
    if (this.afterBreak) this.assembler.current = undefined;
  }

  private settleLine(line: BareLine, fate: Fate): void {
    const { assembler, header } = this;
    const { text } = line;
    const open = assembler.currentFor(line);
    readHeader(header, text);
    const opensRecord = header.opensRecord || (header.syntax === "json" && open?.entry.syntax === "json");
    const isError = (header.level ?? LevelCode.info) >= LevelCode.error;
    const isPart = opensRecord ? open?.quotes(text) && !open.wouldHide(header) : open?.takesBare(text);
    if (open && isPart) open.addBare(text, line);
    else if (opensRecord || startsTrace(text) || fate === "entry") assembler.startBare(header, line);
    else if (open && fate === "continuation") {
      // A JSON record ends with its brace, so what follows it came from elsewhere in the program.
      if (open.entry.syntax === "json" || open.wouldHide(header)) assembler.startBare(header, line);
      else open.addBare(text, line);
    }
    // Go programs and commands end with a bare "Error: ...".
    else if (isError && (open || assembler.streams.section !== "")) assembler.startBare(header, line);
    else assembler.current = undefined;
  }
}
