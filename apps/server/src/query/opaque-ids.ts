import type { Entry } from "@klogline/parser/model/api/entries";
import type { Resource } from "@klogline/parser/resolve/types";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { OPAQUE_ID, opaqueIdsOf } from "../store/incident/opaque-id-keys.ts";
import { perIndex } from "./per-index.ts";
import { qualifiedName } from "./resources.ts";

/** In `pvc-UID` the UID is part of a name. */
const IN_MESSAGE = new RegExp(`(?:(?<=pod)|(?<![0-9a-z]|pvc-))(?:${OPAQUE_ID})(?![0-9a-z])`, "g");
const SHORT_ID_CHARS = 12;

function byOpaqueId(resources: Resource[]): Map<string, Resource> {
  const byId = new Map<string, Resource>();
  for (const resource of resources) {
    for (const id of opaqueIdsOf(resource)) {
      // A container's id may be an alias of its pod as well, and the container says more.
      if (byId.get(id)?.kind === "container") continue;
      byId.set(id, resource);
      if (id.length === 64) byId.set(id.slice(0, SHORT_ID_CHARS), resource);
    }
  }
  return byId;
}

const foundById = perIndex(() => new Map<string, Resource>());

function resourceWithId(index: IncidentIndex, written: string): Resource | undefined {
  const id = written.replaceAll("_", "-");
  const found = foundById(index);
  if (found.has(id)) return found.get(id);
  const resource = byOpaqueId(index.candidatesForId(id).map((at) => index.resourceAt(at))).get(id);
  // A copy of the id, since one that was cut out of its message would keep all of that in memory.
  if (resource) found.set(` ${id}`.slice(1), resource);
  return resource;
}

/** The UIDs and container ids in a message whose resources have a name that people can read. */
export function namesInMessage(index: IncidentIndex, message: string): Entry["names"] {
  return [...new Set(message.match(IN_MESSAGE))].flatMap((text) => {
    const resource = resourceWithId(index, text);
    if (resource === undefined) return [];
    return { text, name: shownName(index, resource), resource: resource.id };
  });
}

/** What the screen shows in place of the resource's ids. */
export function shownName(index: IncidentIndex, resource: Resource): string {
  const { owner, name } = resource;
  return owner === null ? qualifiedName(resource) : `${index.resourceAt(owner).name}/${name}`;
}

/** The message as the screen shows it. */
export function withNames(index: IncidentIndex, message: string): string {
  return message.replace(IN_MESSAGE, (id) => {
    const resource = resourceWithId(index, id);
    return resource ? shownName(index, resource) : id;
  });
}
