// data:
//   password: aHVudGVyMg==
// kind: Secret
import { forEachLine } from "./lines.ts";
import { BLANK, type Edit, isDataKey, Nesting } from "./nesting.ts";

/** Indentation, with any Markdown quoting. */
const MARGIN = /^[ \t>\ufeff]*/;
const PAIR = /(- +)?(["']?)([\w./-]{1,320})\2 ?:(?:[ \t]+|$)/y;
const BREAK = /^(?:---(?:\s|$)|```|~~~|\$ )/;
const FLOW_VALUE = /(:\s+)("(?:[^"\\]|\\.)*"?|'[^']*'?|[^\s,}]+)/g;
/** A CSV cell may close after a value that was blanked within it. */
const BLANKED_LINE = /^\(blanked\)(?:$|")|^"[,;\t]/;
const NO_VALUE = /^(?:""|''|null|~|\{\})?$/;
/** An object's own keys. One that comes twice starts the next object, where no `---` does. */
const OBJECT_KEYS: ReadonlySet<string> = new Set("apiVersion kind metadata data stringData type immutable".split(" "));
const NOTED_KEYS: ReadonlySet<string> = new Set(["apiVersion", "kind", "resource"]);

interface Level {
  column: number;
  /** The latest key, under which deeper lines stand. */
  key: string;
  objectKeys: Set<string>;
  /** The mapping is `data` in a paste that lost its indentation. */
  flattened: boolean;
}

/** Goes by indentation alone, so that YAML is found inside other text and in pieces. */
class YamlWalker {
  private readonly levels: Level[] = [];
  /** The value that deeper lines continue. */
  private value: { column: number; edits: Edit[]; counted: boolean } | undefined;
  private afterDataKey = false;

  constructor(private readonly nesting: Nesting) {}

  readLine(line: string, start: number): void {
    const margin = MARGIN.exec(line)![0].length;
    if (margin === line.length) return;
    if (this.value && margin > this.value.column) {
      const { edits, counted } = this.value;
      if (!BLANKED_LINE.test(line.slice(margin))) {
        edits.push({
          start: start + margin,
          end: start + line.length,
          text: counted ? "" : BLANK,
          values: counted ? 0 : 1,
        });
      }
      this.value.counted = true;
      return;
    }
    this.value = undefined;
    if (BREAK.test(line.slice(margin, margin + 4))) this.closeFrom(margin);
    PAIR.lastIndex = margin;
    const [, dash = "", quote, key] = PAIR.exec(line) ?? [];
    // Quoted keys elsewhere are JSON's.
    if (key === undefined || (quote && !this.levels.some((level) => isDataKey(level.key)))) return;
    const column = margin + dash.length;
    this.enter(column, key, dash !== "");
    this.readValue(key, line.slice(PAIR.lastIndex).trimEnd(), start + PAIR.lastIndex, column);
  }

  private closeFrom(column: number): void {
    while ((this.levels.at(-1)?.column ?? -1) >= column) this.closeLevel();
  }

  private closeLevel(): void {
    this.levels.pop();
    this.nesting.close();
  }

  private enter(column: number, key: string, startsItem: boolean): void {
    this.closeFrom(startsItem ? column : column + 1);
    const isObjectKey = OBJECT_KEYS.has(key);
    if (isObjectKey && this.levels.at(-1)?.flattened) this.closeLevel();
    if (this.levels.at(-1)?.column === column && this.levels.at(-1)?.objectKeys.has(key)) this.closeLevel();
    let level = this.levels.at(-1);
    const flattened = this.afterDataKey && level?.column === column && !isObjectKey;
    if (level?.column !== column || flattened) {
      this.nesting.open(level?.key ?? "");
      level = { column, key, objectKeys: new Set(), flattened };
      this.levels.push(level);
    }
    level.key = key;
    if (isObjectKey) level.objectKeys.add(key);
  }

  private readValue(key: string, value: string, start: number, column: number): void {
    const edits = this.nesting.editsFor(key);
    this.afterDataKey = !edits && isDataKey(key) && value === "";
    if (edits) {
      this.value = { column, edits, counted: !isBlank(value) };
      if (isBlank(value)) return;
      edits.push({ start, end: start + value.length, text: BLANK, values: 1 });
    } else if (isDataKey(key) && value.startsWith("{")) this.readFlow(key, value, start);
    else if (NOTED_KEYS.has(key)) this.nesting.note(key, /[\w./]+/.exec(value)?.[0] ?? "");
  }

  /** `data: {user: YWRtaW4=, password: aHVudGVyMg==}` */
  private readFlow(key: string, mapping: string, start: number): void {
    this.nesting.open(key);
    for (const { 0: pair, 2: value = "", index } of mapping.matchAll(FLOW_VALUE)) {
      const end = start + index + pair.length;
      if (!isBlank(value)) this.nesting.editsFor("")?.push({ start: end - value.length, end, text: BLANK, values: 1 });
    }
    this.nesting.close();
  }
}

function isBlank(value: string): boolean {
  return (value.startsWith(BLANK) && BLANKED_LINE.test(value)) || NO_VALUE.test(value);
}

export function editsInYaml(text: string): Edit[] {
  const nesting = new Nesting(text);
  const walker = new YamlWalker(nesting);
  forEachLine(text, (line, start) => walker.readLine(line, start));
  return nesting.finish();
}
