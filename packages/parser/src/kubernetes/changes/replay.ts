// At the level Request, an audit log holds each patch and not its result. This works the results out.
import { historiesOf } from "../cluster/history.ts";
import { RevisionPacker } from "../cluster/packing.ts";
import type { ObjectTable } from "../cluster/revision.ts";
import { type Revision, RevisionStore } from "../cluster/revision-store.ts";
import { knownKind } from "../objects/index.ts";
import { isMapping } from "../objects/shape.ts";
import { jsonPatch, mergePatch, withoutDropped } from "./patch.ts";

function lacksResult({ request, header }: Revision): boolean {
  if (!request || header.shows === "whole") return false;
  return request.subresource === "scale" ? header.shows === "part" : request.patchType !== undefined;
}

/** Follows one object through its revisions. */
class Replay {
  /** Undefined until a revision shows all of it, and after a write whose content is not known. */
  private state: (() => unknown) | undefined;
  /** What each field manager applied last. */
  private readonly applied = new Map<string | undefined, Revision>();
  private position = 0;

  constructor(private readonly revisions: Revision[]) {}

  /** `result` is the object after the revision, if that had to be worked out and could be. */
  next(): { revision: Revision; result: unknown } {
    const revision = this.revisions[this.position++]!;
    const { request, header } = revision;
    const result = lacksResult(revision) ? this.resultOf(revision) : undefined;
    if (request?.patchType === "apply" && !request.subresource) this.applied.set(request.fieldManager, revision);
    if (result !== undefined) this.state = () => result;
    else if (header.shows === "whole") this.state = () => revision.value;
    else if (request && request.subresource !== "status" && request.subresource !== "binding") this.state = undefined;
    if (this.position === this.revisions.length) this.state = undefined;
    return { revision, result };
  }

  private resultOf(revision: Revision): unknown {
    const { patchType, subresource, fieldManager, code } = revision.request!;
    const old = code === 201 ? {} : this.state?.();
    if (old === undefined) return undefined;
    if (subresource === "scale") return mergePatch(old, revision.value, "merge");
    const { sent } = revision;
    if (Array.isArray(sent)) return jsonPatch(old, sent);
    if (!isMapping(sent)) return undefined;
    if (patchType === "apply") {
      const last = subresource ? undefined : this.applied.get(fieldManager)?.sent;
      return mergePatch(withoutDropped(old, last, sent), sent, "apply");
    }
    // kubectl sends a strategic patch unless it is told otherwise. Custom kinds take none.
    const { kind, group } = revision.header;
    const isBuiltIn = knownKind(kind, group) !== undefined || !group?.includes(".");
    return mergePatch(old, sent, isBuiltIn ? "strategic" : "merge");
  }
}

/** Gives each audited patch its result, where the object before it is known. It changes the table. */
export function replayPatches(table: ObjectTable): void {
  const store = new RevisionStore(table);
  if (!store.all.some(lacksResult)) return;
  const packer = new RevisionPacker();
  const replayed: Revision[] = [];
  const replays = new Array<Replay | undefined>(store.all.length);
  for (const history of historiesOf(table.revisions)) {
    const revisions = history.revisions.map((index) => store.all[index]!);
    const counted = revisions.filter(({ tookEffect, source }) => tookEffect && source !== "manifest");
    const needed = counted.slice(0, counted.findLastIndex(lacksResult) + 1);
    const replay = new Replay(needed);
    for (const { index } of needed) replays[index] = replay;
  }
  // The objects take turns in the order of the files, so that each block of bodies is opened about once.
  for (const replay of replays) {
    const step = replay?.next();
    if (!step || !isMapping(step.result)) continue;
    const { revision, result: fields } = step;
    packer.add({ ...revision.header, lastLine: revision.line }, { fields, sent: revision.sent });
    replayed.push(revision);
  }
  const { revisions, blocks } = packer.finish();
  for (const [at, { block, slot }] of revisions.entries()) {
    Object.assign(replayed[at]!.header, { shows: "whole", replayed: true, block: table.blocks.length + block, slot });
  }
  for (const block of blocks) table.blocks.push(block);
}
