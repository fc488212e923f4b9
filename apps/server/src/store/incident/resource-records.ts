import { partId, RESOURCE_KINDS } from "@klogline/parser/model/resource";
import type { Resource, ResourceIndex } from "@klogline/parser/resolve/types";

/** Most resources belong to a pod, which stands before them and gives them their namespace and id. */
type ResourceRecord = [
  kind: number,
  name: string,
  aliases: string[],
  lifetimes: Resource["lifetimes"],
  ownerOrId: ResourceIndex | string,
  namespace?: string | null,
];

const NEWLINE = 0x0a;
const RECORDS_A_PIECE = 2000;

function recordOf({ kind, name, namespace, id, aliases, lifetimes, owner }: Resource): ResourceRecord {
  const code = RESOURCE_KINDS.indexOf(kind);
  return owner === null ? [code, name, aliases, lifetimes, id, namespace] : [code, name, aliases, lifetimes, owner];
}

/** A line of JSON for each resource, in pieces. */
export function* recordLines(resources: Resource[]): Generator<Uint8Array> {
  for (let at = 0; at < resources.length; at += RECORDS_A_PIECE) {
    const lines = resources.slice(at, at + RECORDS_A_PIECE).map((each) => `${JSON.stringify(recordOf(each))}\n`);
    yield Buffer.from(lines.join(""));
  }
}

/** Parses a resource's line when it is first asked for: a screen names hundreds, of up to hundreds of thousands. */
export class ResourceRecords {
  private readonly starts = [0];
  private readonly parsed: (Resource | undefined)[];

  constructor(private readonly lines: Buffer) {
    for (let end = lines.indexOf(NEWLINE); end >= 0; end = lines.indexOf(NEWLINE, end + 1)) this.starts.push(end + 1);
    this.parsed = new Array(this.starts.length - 1).fill(undefined);
  }

  get count(): number {
    return this.parsed.length;
  }

  at(resource: ResourceIndex): Resource {
    this.parsed[resource] ??= this.parse(this.lines.toString("utf8", this.starts[resource], this.starts[resource + 1]));
    return this.parsed[resource];
  }

  private parse(line: string): Resource {
    const [code, name, aliases, lifetimes, ownerOrId, ownNamespace = null] = JSON.parse(line) as ResourceRecord;
    const kind = RESOURCE_KINDS[code]!;
    const owner = typeof ownerOrId === "number" ? ownerOrId : null;
    const pod = owner === null ? undefined : this.at(owner);
    const id = pod ? partId(pod.id, kind, name) : String(ownerOrId);
    const uid = lifetimes.at(-1)?.uid ?? null;
    return { kind, name, namespace: pod ? pod.namespace : ownNamespace, id, uid, aliases, lifetimes, owner };
  }
}
