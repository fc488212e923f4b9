import type { Identity, Ordering, ResolveInput, Resource, Times } from "../types.ts";

export function resolveIdentity({ table }: ResolveInput & Times & Ordering): Identity {
  const resources = table.mentions.map((mention): Resource => {
    const [namespace = "", name = ""] = mention.split("/");
    return { kind: "pod", name, namespace, id: `pod/${mention}`, uid: null, aliases: [], lifetimes: [], owner: null };
  });
  const nowhere = new Int32Array(table.streams.length).fill(-1);
  return { resources, relations: [], links: table.mentionLists, streamNode: nowhere, streamPod: nowhere };
}
