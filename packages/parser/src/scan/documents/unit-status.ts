// ○ kubelet.service - kubelet: The Kubernetes Node Agent
//      Loaded: loaded (/lib/systemd/system/kubelet.service; enabled; preset: enabled)
//      Active: inactive (dead) since Tue 2024-03-05 10:11:12 UTC; 4min ago
// The head of `systemctl status`. The journal's lines under it are read as any others.
import { JOURNAL_CLOCK } from "../envelopes/syslog.ts";
import { readMarker } from "../lines/markers.ts";
import { parseTimestamp } from "../timestamps.ts";
import { entryOf, NO_TIME, warningIf } from "./entry.ts";
import type { DocumentHost, DocumentKind, DocumentReader, DocumentResult } from "./types.ts";

/** The mark is missing in old releases, and is a letter or garbled where the terminal lacks UTF-8. */
const TITLE = /^\s{0,8}(?:\S{1,3} )?([\w@:.\\-]{1,200}\.(?:service|socket|mount|timer))(?: - .*)?\s*$/;
const PROPERTY =
  /^(\s*(Loaded|Drop-In|Active|Invocation|TriggeredBy|Triggers?|Duration|Condition|Assert|Docs|Process|Main PID|Cntrl PID|Control|Status|Error|IP|IO|Tasks|Memory|Mem peak|CPU|CGroup|Listen|Where|What|Transient|FD Store)): (.*)/;
const TREE = /^\s*(?:[└├│]|[|`]-)/;
const ACTIVE = /^([a-z-]+)(?: \((?!Result)([a-z-]+)\))?(?: \(Result: ([a-z-]+)\))?(?: since ([^;]+))?/;
const LOADED = /^([a-z-]+)(?: \([^;)]*; ([a-z-]+))?/;
const EXIT = /\((code=\w+, [^)]*)\)\s*$/;

class UnitStatusReader implements DocumentReader {
  /** Of a property that is repeated, the last. */
  private readonly properties = new Map<string, string>();
  private line: number;
  private lastLine: number;
  /** Further lines of a value are indented past its key. */
  private valueColumn = Number.POSITIVE_INFINITY;

  constructor(
    private readonly unit: string,
    private readonly firstLine: number,
    private readonly host: DocumentHost,
  ) {
    this.line = this.lastLine = firstLine;
  }

  take(text: string): boolean {
    const [, indentedKey, key, value] = PROPERTY.exec(text) ?? [];
    const indent = text.search(/\S/);
    if (key !== undefined) {
      this.properties.set(key, value!);
      this.valueColumn = indentedKey!.length;
    } else if (indent >= 0 && indent <= this.valueColumn && !TREE.test(text)) return false;
    this.line++;
    if (indent >= 0) this.lastLine = this.line;
    return true;
  }

  close(): DocumentResult | undefined {
    const { unit, properties, host } = this;
    const active = properties.get("Active") ?? "";
    const [, state, subState, result, since] = ACTIVE.exec(active) ?? [];
    if (state === undefined) return undefined;
    const [, loaded, enabled] = LOADED.exec(properties.get("Loaded") ?? "") ?? [];
    const isUp = state === "active" || state === "reloading";
    const exitOf = (key: string): string | undefined => EXIT.exec(properties.get(key) ?? "")?.[1];
    const exit = isUp ? undefined : (exitOf("Main PID") ?? exitOf("Process"));
    const { node } = host.origin;
    const entry = entryOf(host.stream("systemd", node ? { node } : {}, JOURNAL_CLOCK), {
      message: "Unit status",
      pairs: { unit, state, subState, result, exit, loaded, enabled },
      level: warningIf(!isUp),
      time: parseTimestamp(since ?? "") ?? NO_TIME,
      lines: { line: this.firstLine, lastLine: this.lastLine },
      extra: { snapshot: true },
    });
    return { format: "systemctl status", entries: [entry], date: readMarker(` Active: ${active}`)?.date };
  }
}

export const UNIT_STATUS: DocumentKind = {
  open(text, line, host) {
    const unit = TITLE.exec(text)?.[1];
    return unit === undefined ? undefined : new UnitStatusReader(unit, line, host);
  },
};
