// $ kubectl get services -n shop
// Tells whether some output lists all objects of a kind. Only then does a missing object not exist.
import { ALL_NAMESPACES, type Listing } from "../../../kubernetes/cluster/revision.ts";
import { kindNamed, knownKind } from "../../../kubernetes/objects/index.ts";
import type { DocumentHost } from "../types.ts";

const COMMAND = /\s(?:get|describe)\s([^>#;&]*)/;
const FILTER = /\||\s(?:-[lfk]|--(?:selector|field-selector|filename))/;
const FLAG = /\s(?:(?:-[noL]|--(?:namespace|output|context|kubeconfig|cluster|as|sort-by))\s+\S+|-\S+)/g;
const KINDS_IN_ALL = "Pod Service DaemonSet Deployment ReplicaSet StatefulSet HorizontalPodAutoscaler CronJob Job";

interface Command {
  /** A kind that is not well known is as it was typed. */
  kinds: string[];
  /** It names objects, has a selector, or is piped into something. */
  isFiltered: boolean;
  isEverywhere: boolean;
}

/** The `kubectl get` or `describe` at the prompt above a document. */
export function commandOf({ section }: DocumentHost): Command | undefined {
  const rest = COMMAND.exec(section)?.[1];
  const [target, ...names] = ` ${rest?.split("|")[0] ?? ""}`.replace(FLAG, "").trim().split(/\s+/);
  if (!target) return undefined;
  const words = target.split("/")[0]!.split(",");
  return {
    kinds: words.flatMap((word) =>
      word === "all" ? KINDS_IN_ALL.split(" ") : (kindNamed(word) ?? word.split(".")[0]!),
    ),
    isFiltered: names.length > 0 || target.includes("/") || FILTER.test(section),
    isEverywhere: /\s(?:-A|--all-namespaces)\b/.test(section),
  };
}

/** The kind that the prompt asks for, if it asks for only one. */
export function kindOfPrompt(host: DocumentHost): string | undefined {
  const kinds = commandOf(host)?.kinds;
  return kinds?.length === 1 ? kinds[0] : undefined;
}

/** Notes that the prompt's command listed nothing. */
export function noteEmptyList(host: DocumentHost, line: number, namespace = host.origin.namespace ?? null): void {
  for (const kind of commandOf(host)?.kinds ?? []) noteListing(host, kind, namespace, line, undefined);
}

/**
 * Notes that the revisions from position `first` on stood in one list. `certainty` is what the list itself shows: a
 * prompt overrules it.
 */
export function noteList(host: DocumentHost, first: number, certainty: Listing["certainty"] | undefined): void {
  const listed = host.objects.revisions
    .slice(first)
    .filter(({ source }) => source !== "manifest" && source !== "audit");
  const distinct = new Map(listed.reverse().map((each) => [`${each.kind}/${each.namespace}`, each]));
  // One object alone is more often picked out than all that there is.
  const own = certainty === "likely" && listed.length < 2 ? undefined : certainty;
  for (const { kind, namespace, line } of distinct.values()) noteListing(host, kind, namespace, line, own);
}

function noteListing(
  host: DocumentHost,
  kind: string,
  stated: string | null,
  line: number,
  own: Listing["certainty"] | undefined,
): void {
  const command = commandOf(host);
  const isAsked = command?.kinds.includes(kind) === true;
  const certainty = command?.isFiltered ? undefined : isAsked ? "shown" : own;
  const namespace = knownKind(kind)?.clusterScoped || (isAsked && command.isEverywhere) ? ALL_NAMESPACES : stated;
  if (certainty) host.objects.addListing({ kind, namespace, certainty, line });
}

/** Notes a list in JSON or YAML. The API's own lists have a kind such as "PodList", and kubectl's have "List". */
export function noteItems(host: DocumentHost, first: number, listKind: string | undefined, line: number): void {
  if (host.objects.revisions.length === first && listKind?.endsWith("List")) noteEmptyList(host, line);
  else noteList(host, first, /.List$/.test(listKind ?? "") ? "shown" : "likely");
}
