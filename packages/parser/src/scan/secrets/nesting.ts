export const BLANK = "(blanked)";

/** A stretch of text to replace, and how many values it holds. */
export interface Edit {
  start: number;
  end: number;
  text: string;
  values: number;
}

interface Frame {
  /** The key that the mapping stands under. A list's elements stand under the list's key. */
  key: string;
  kind: string;
  /** The mapping is an audit record about a Secret. */
  auditsSecret: boolean;
  /** What to blank if the mapping turns out to be a Secret: kubectl prints `data` before `kind`. */
  own: Edit[];
  /** The same for its items, which have no kind of their own in a SecretList, and for an audit record's bodies. */
  nested: Edit[];
}

const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";
const NESTED_KEYS: ReadonlySet<string> = new Set(["items", "requestObject", "responseObject"]);

export function isDataKey(key: string): boolean {
  return key === "data" || key === "stringData";
}

/** Follows the mappings of a YAML or JSON text, whole or not, and gathers the edits that fall in Secrets. */
export class Nesting {
  readonly edits: Edit[] = [];
  private readonly frames: Frame[] = [];

  open(key: string): void {
    this.frames.push({ key, kind: "", auditsSecret: false, own: [], nested: [] });
  }

  close(): void {
    const frame = this.frames.pop();
    if (!frame) return;
    if (frame.kind === "Secret") append(this.edits, frame.own);
    else if (frame.kind === "" && NESTED_KEYS.has(frame.key)) append(this.frames.at(-1)?.nested, frame.own);
    if (frame.kind === "SecretList" || frame.auditsSecret) append(this.edits, frame.nested);
  }

  /** Learns from a value of the innermost mapping. */
  note(key: string, value: string): void {
    const frame = this.frames.at(-1);
    const parent = this.frames.at(-2);
    if (frame && key === "kind") frame.kind = value;
    if (parent && frame?.key === "objectRef" && key === "resource") parent.auditsSecret = value === "secrets";
  }

  /** Where an edit of this key's value belongs, if the value would be secret in a Secret. */
  editsFor(key: string): Edit[] | undefined {
    const under = this.frames.at(-1)?.key ?? "";
    if (isDataKey(under)) return this.frames.at(-2)?.own;
    if (key === LAST_APPLIED) return this.frames.at(under === "annotations" ? -3 : -1)?.own;
    // An operation of a JSON patch.
    if (key === "value" && under === "requestObject") return this.frames.at(-1)?.own;
    return under === "value" && this.frames.at(-2)?.key === "requestObject" ? this.frames.at(-2)?.own : undefined;
  }

  /** The edits in the order of the text, with every mapping closed that a cut left open. */
  finish(): Edit[] {
    while (this.frames.length > 0) this.close();
    return this.edits.sort((a, b) => a.start - b.start);
  }
}

function append(target: Edit[] | undefined, edits: Edit[]): void {
  for (const edit of edits) target?.push(edit);
}
