export const BLANK = "(blanked)";

/** A stretch of text to replace, and how many values it holds. */
export interface Edit {
  start: number;
  end: number;
  text: string;
  values: number;
}

export interface Blanked {
  text: string;
  /** How many values were replaced. */
  blanked: number;
}

/** Blanks the Secrets in a text that was quoted inside another. */
export type Blanker = (text: string) => Blanked;

interface Frame {
  /** The key that the mapping stands under. A list's elements stand under the list's key. */
  key: string;
  kind: string;
  apiVersion: string;
  hasStringData: boolean;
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

  constructor(private readonly text: string) {}

  open(key: string): void {
    const parent = this.frames.at(-1);
    if (parent && key === "stringData") parent.hasStringData = true;
    this.frames.push({ key, kind: "", apiVersion: "", hasStringData: false, auditsSecret: false, own: [], nested: [] });
  }

  close(): void {
    const frame = this.frames.pop();
    if (!frame) return;
    if (frame.kind === "Secret" || this.isCutSecret(frame)) append(this.edits, frame.own);
    else if (frame.kind === "" && NESTED_KEYS.has(frame.key)) append(this.frames.at(-1)?.nested, frame.own);
    if (frame.kind === "SecretList" || frame.auditsSecret) append(this.edits, frame.nested);
  }

  /** An object that ends before its kind is a ConfigMap or a Secret. Only a Secret's values are all base64. */
  private isCutSecret({ kind, apiVersion, hasStringData, own }: Frame): boolean {
    if (apiVersion !== "v1" || !"Secret".startsWith(kind)) return false;
    const values = own.map(({ start, end }) => this.text.slice(start, end));
    // The last may be followed by a mark of the cut.
    const whole = values.slice(0, -1);
    return (
      hasStringData || (whole.every((value) => /^["']?[A-Za-z\d+/=]*["']?$/.test(value)) && values.some(startsAsBase64))
    );
  }

  /** Learns from a value of the innermost mapping. */
  note(key: string, value: string): void {
    const frame = this.frames.at(-1);
    const parent = this.frames.at(-2);
    if (frame && key === "kind") frame.kind = value;
    if (frame && key === "apiVersion") frame.apiVersion = value;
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

/** Words such as "info" are valid base64 too, but are short and decode to no text. */
function startsAsBase64(value: string): boolean {
  const [, groups, rest = ""] = /^["']?((?:[A-Za-z\d+/]{4}){1,8})(.?)/.exec(value) ?? [];
  if (groups === undefined) return false;
  const isLongAndMixed = groups.length >= 16 && /[A-Z]/.test(groups) && /[a-z]/.test(groups) && !/[_:-]/.test(rest);
  return isLongAndMixed || /^[ -~\s]+$/.test(atob(groups));
}

function append(target: Edit[] | undefined, edits: Edit[]): void {
  for (const edit of edits) target?.push(edit);
}
