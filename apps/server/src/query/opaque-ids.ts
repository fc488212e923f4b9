import type { Entry } from "@klogline/parser/model/api/entries";
import type { Resource } from "@klogline/parser/resolve/types";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { perIndex } from "./per-index.ts";
import { qualifiedName } from "./resources.ts";

/** A UID, with underscores as in a systemd cgroup too, or a container id, whole or shortened. */
const OPAQUE_ID = "[0-9a-f]{8}(?:[-_][0-9a-f]{4}){3}[-_][0-9a-f]{12}|[0-9a-f]{12,64}";
const AS_ALIAS = new RegExp(`^(?:[a-z-]+://)?(${OPAQUE_ID})$`);
/** In `pvc-UID` the UID is part of a name. */
const IN_MESSAGE = new RegExp(`(?:(?<=pod)|(?<![0-9a-z]|pvc-))(?:${OPAQUE_ID})(?![0-9a-z])`, "g");
const SHORT_ID_CHARS = 12;

export const resourcesByOpaqueId = perIndex((index) => {
  const byId = new Map<string, Resource>();
  for (const resource of index.resources) {
    if (AS_ALIAS.test(resource.name)) continue;
    for (const spelling of [resource.uid ?? "", ...resource.aliases]) {
      const id = AS_ALIAS.exec(spelling)?.[1];
      // A container's id may be an alias of its pod as well, and the container says more.
      if (id === undefined || byId.get(id)?.kind === "container") continue;
      byId.set(id, resource);
      if (id.length === 64) byId.set(id.slice(0, SHORT_ID_CHARS), resource);
    }
  }
  return byId;
});

/** The UIDs and container ids in a message whose resources have a name that people can read. */
export function namesInMessage(index: IncidentIndex, message: string): Entry["names"] {
  return [...new Set(message.match(IN_MESSAGE))].flatMap((text) => {
    const resource = resourcesByOpaqueId(index).get(text.replaceAll("_", "-"));
    if (resource === undefined) return [];
    return { text, name: shownName(index, resource), resource: resource.id };
  });
}

/** What the screen shows in place of the resource's ids. */
export function shownName(index: IncidentIndex, resource: Resource): string {
  const { owner, name } = resource;
  return owner === null ? qualifiedName(resource) : `${index.resources[owner]!.name}/${name}`;
}

/** The message as the screen shows it. */
export function withNames(index: IncidentIndex, message: string): string {
  return message.replace(IN_MESSAGE, (id) => {
    const resource = resourcesByOpaqueId(index).get(id.replaceAll("_", "-"));
    return resource ? shownName(index, resource) : id;
  });
}
