// Every source of objects ends here.
import type { RevisionBody } from "../../../kubernetes/cluster/packing.ts";
import type { Digest, RevisionHeader, RevisionIndex } from "../../../kubernetes/cluster/revision.ts";
import { knownKind } from "../../../kubernetes/objects/index.ts";
import { type CommonFields, readCommonFields } from "../../../kubernetes/objects/kind.ts";
import { BLANK } from "../../secrets/nesting.ts";
import type { Lines } from "../entry.ts";
import type { Block } from "../structured/block.ts";
import type { DocumentHost } from "../types.ts";
import { integerOf, type Mapping, mappingOf, timeOf } from "../value.ts";

/** No real object comes near it, and all that walks over fields may recurse. */
const DEEPEST = 64;
const TOO_DEEP = "(nested too deeply to show)";
/** The bulk that yaml-record.ts does not even parse, and a key that could set an object's prototype. */
const UNKEPT: ReadonlySet<unknown> = new Set(["fieldsV1", "openAPIV3Schema", "__proto__"]);
const SECRET_KEYS: ReadonlySet<unknown> = new Set([
  "data",
  "stringData",
  "value",
  "kubectl.kubernetes.io/last-applied-configuration",
]);

/** An object as a document shows it. */
export interface ShownObject extends Pick<RevisionHeader, "kind" | "group" | "name" | "source" | "shows" | "request"> {
  namespace: string | undefined;
  lines: Lines;
  fields: Mapping | undefined;
  /** Of `fields`. */
  block: Block;
  sent?: unknown;
}

/** Gives what is to be kept of a value, and notes the line of each part, depth first. */
class Pruner {
  readonly lines: number[] = [];

  constructor(
    private readonly isSecret: boolean,
    private readonly firstLine: number,
  ) {}

  /** Only a value that loses something is copied. */
  prune(value: unknown, block: Block | undefined, depth = 0, isBlank = false): unknown {
    if (block) this.lines.push(block.line - this.firstLine);
    if (typeof value !== "object" || value === null) return isBlank && value !== null ? BLANK : value;
    if (depth === DEEPEST) return TOO_DEEP;
    if (Array.isArray(value)) {
      const parts = value.map((part, at) => this.prune(part, block?.field(at), depth + 1, isBlank));
      return parts.every((part, at) => part === value[at]) ? value : parts;
    }
    const changes: [string, unknown][] = [];
    for (const key in value) {
      const part = (value as Mapping)[key];
      // The text was blanked before it was stored. This also covers a form of it that the blanking did not know.
      const blanks = isBlank || (this.isSecret && SECRET_KEYS.has(key));
      const own =
        part === undefined || UNKEPT.has(key) ? undefined : this.prune(part, block?.field(key), depth + 1, blanks);
      if (own !== part || own === undefined) changes.push([key, own]);
    }
    if (changes.length === 0) return value;
    const parts = Object.entries({ ...value, ...Object.fromEntries(changes) });
    return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
  }
}

function latestTimeUs({ metadata, status, printed }: CommonFields): number | undefined {
  const times = [
    metadata.creationTimestamp,
    printed.leaseRenewTime,
    ...metadata.managedFields.map(({ time }) => time),
    ...status.conditions.flatMap((each) => [each.lastTransitionTime, each.lastHeartbeatTime, each.lastUpdateTime]),
  ];
  // All are in UTC, so the latest is the last in the alphabet.
  return timeOf(times.filter(Boolean).sort().at(-1))?.writtenUs;
}

export function keptBodyOf({ kind, fields, block, sent, lines: { line, lastLine } }: ShownObject): RevisionBody {
  const pruner = new Pruner(kind === "Secret", line);
  return {
    fields: pruner.prune(fields, lastLine > line ? block : undefined),
    sent: pruner.prune(sent, undefined),
    lines: lastLine > line ? pruner.lines : undefined,
  };
}

export function addRevision(
  shown: ShownObject,
  host: DocumentHost,
  body = keptBodyOf(shown),
  digest?: Digest,
): RevisionIndex {
  const { kind, group, name, source, shows, request, fields } = shown;
  const { line, lastLine } = shown.lines;
  const common = readCommonFields(body.fields);
  const header: RevisionHeader = {
    namespace: knownKind(kind, group)?.clusterScoped ? null : (shown.namespace ?? null),
    uid: common.metadata.uid,
    resourceVersion: integerOf(mappingOf(fields?.metadata).resourceVersion),
    latestUs: request || source === "manifest" ? undefined : latestTimeUs(common),
    ...{ kind, group, name, source, shows, line, lastLine, request },
  };
  return host.objects.add(header, body, digest);
}

/** "apps" for "apps/v1", and "" for "v1". */
export function groupOf(apiVersion: string | undefined): string | undefined {
  return apiVersion?.slice(0, Math.max(apiVersion.indexOf("/"), 0));
}
