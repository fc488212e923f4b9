import type { LevelCode, Syntax } from "../../model/entry.ts";
import { TimeForm } from "../../model/time.ts";
import { Stamp } from "../timestamps.ts";
import { codeAt, isBlank, skipBlanks } from "./chars.ts";
import { LineTime } from "./line-time.ts";
import { withoutControls } from "./paste.ts";
import { NO_WRITER, nestedWriter, type Writer } from "./writer.ts";

/** An envelope or a format: something that can stand at the start of what is left of a line. */
export interface Layer {
  /** As the receipt shows it. */
  name: string;
  /** The first characters that are worth a try. */
  starts: RegExp;
  /** Reads from `header.at`. If the text is something else, it returns false and leaves the header as it was. */
  read(header: Header): boolean;
}

/** A run of layers, such as "cri + klog". There is one object for each run, so that no line builds a name. */
export class Layers {
  /** How many entries had them. */
  entries = 0;
  private readonly longer: Layers[] = [];

  constructor(
    readonly name: string,
    private readonly innermost?: Layer,
  ) {}

  plus(layer: Layer): Layers {
    for (const layers of this.longer) if (layers.innermost === layer) return layers;
    const layers = new Layers(this.name ? `${this.name} + ${layer.name}` : layer.name, layer);
    this.longer.push(layers);
    return layers;
  }
}

/** One piece of a line that a container runtime may have split. */
export interface Piece {
  writer: Writer;
  text: string;
  isLast: boolean;
}

/** What one line says about itself. A reader fills the same object again for every line. */
export class Header {
  /** The line, or the text that an envelope held in encoded form. */
  text = "";
  /** Where the unread part of `text` starts: in the end, the body. */
  at = 0;
  /** Where the program's own output starts in `text`, before any indentation. */
  contentAt = 0;
  /** The blanks that the line itself starts with. */
  pad = "";
  /** `text` is no longer the line. */
  decoded = false;
  /** A collector wrapped the line. */
  wrapped = false;
  /** The program began a record here: it wrote a time, a level or the like. */
  opensRecord = false;
  /** A format was read, so no layer follows. */
  complete = false;
  writer = NO_WRITER;
  piece: Piece | undefined;
  readonly time = new LineTime();
  level: LevelCode | undefined;
  levelInferred = false;
  site = "";
  syntax: Syntax = "plain";
  /** JSON with no message, which may be an object or an audit event and not a log line. */
  mayBeDocument = false;
  /** What the journal calls the boot that the line is from, or "". */
  bootId = "";
  /** Something that the user should know about the line, or "". */
  notice = "";
  private readonly noLayers = new Layers("");
  layers = this.noLayers;

  /** Where layers read a timestamp before they know that they fit. */
  readonly stamp = new Stamp();
  /** Prefixes that are not plain on their own, but that earlier lines have shown to be prefixes. */
  knownPrefixes = new Set<string>();
  /** The time that `dmesg -H` last gave, from which it counts on. */
  lastKernelTime = new Stamp();

  reset(text: string): void {
    this.text = text;
    this.pad = isBlank(codeAt(text, 0)) ? text.slice(0, skipBlanks(text, 0)) : "";
    this.at = this.contentAt = 0;
    this.decoded = this.wrapped = this.opensRecord = this.complete = this.levelInferred = this.mayBeDocument = false;
    this.writer = NO_WRITER;
    this.piece = this.level = undefined;
    this.time.clear();
    this.site = this.bootId = this.notice = "";
    this.syntax = "plain";
    this.layers = this.noLayers;
  }

  get timed(): boolean {
    return this.time.outerForm !== TimeForm.none;
  }

  /** What the program wrote on this line. */
  get content(): string {
    return this.text.slice(this.contentAt);
  }

  /** Steps into an envelope whose content starts at `at`. */
  enter(at: number, writer?: Writer): true {
    this.at = this.contentAt = Math.min(at, this.text.length);
    this.wrapped = true;
    if (writer) this.writer = nestedWriter(this.writer, writer);
    return true;
  }

  /** Steps into an envelope that held its content in encoded form. */
  enterDecoded(content: string, writer?: Writer): true {
    this.text = withoutControls(content);
    this.decoded = true;
    return this.enter(0, writer);
  }

  /** Ends a format's header at `at`. */
  open(at: number, level: LevelCode | undefined): true {
    this.at = Math.min(at, this.text.length);
    this.opensRecord = this.complete = true;
    if (level !== undefined) this.level = level;
    return true;
  }

  guessLevel(level: LevelCode): void {
    this.level = level;
    this.levelInferred = true;
  }

  /** Keeps the file and line of a call site, without its directory. */
  setSite(site: string): void {
    this.site = site.slice(site.lastIndexOf("/") + 1);
  }
}
