import { RecentCache } from "../kubernetes/cluster/recent-cache.ts";
import type { Revision } from "../kubernetes/cluster/revision-store.ts";
import { readWrittenStatus, type Status } from "../kubernetes/wordings/read-status.ts";
import type { Values, Wording } from "../kubernetes/wordings/wording.ts";
import { createCueIndex } from "../scan/cue-index.ts";
import { ListsBuilder, listAt } from "../scan/lists.ts";
import { type Signal, signalsOf } from "../scan/signals.ts";
import type { EntryIndex } from "../scan/table.ts";
import type { SignalColumns } from "./columns.ts";
import type { Objects, ResolveInput, Signals } from "./types.ts";

/** A capture called `container` or `image` is that of the container whose status it is, however the message spells it. */
function matchMessage({ match }: Wording, { message = "", container, lastRun }: Status): Values | undefined {
  const found = match?.exec(message);
  if (!found) return undefined;
  const run = container ?? lastRun;
  const own: Values = { container: run?.name, image: run?.image };
  const values: Values = {};
  for (const [group, value] of Object.entries(found.groups ?? {})) {
    const name = group.replace(/_\d$/, "");
    if (own[name] ?? value !== undefined) values[name] ??= own[name] ?? value;
  }
  return values;
}

function statusMatcher(wordings: Wording[]): (status: Status) => Signal[] {
  const cuedBy = createCueIndex(wordings.map((wording) => ({ wording, cues: wording.cues ?? [] })));
  const readingStatus = wordings.filter(({ inStatus }) => inStatus);
  return (status) => {
    const cued = new Set(cuedBy(status.message ?? "").map(({ wording }) => wording));
    const signals: Signal[] = [];
    for (const wording of cued.size > 0 ? wordings : readingStatus) {
      const found = cued.has(wording) ? matchMessage(wording, status) : wording.inStatus?.(status);
      if (!found) continue;
      const known = Object.entries(found === true ? {} : found).filter(([, value]) => value !== undefined);
      signals.push({ wording, values: Object.fromEntries(known) });
    }
    return signals;
  };
}

/** Parses a snapshot's statuses once for all of its rows, which follow each other. */
function statusReader(): (revision: Revision, path: string) => Status {
  const parsed = new RecentCache<Revision, Record<string, Status>>(1);
  return (revision, path) => {
    const { digest } = revision;
    if (!digest) return readWrittenStatus(revision);
    return parsed.get(revision, () => JSON.parse(digest.statuses))[path] ?? {};
  };
}

/**
 * What each entry means. A log line's signals were found while scanning. Those of a snapshot's row come from its
 * object, and never from the row's text. An audited write has both.
 */
export function resolveSignals({ table, cluster }: ResolveInput<SignalColumns> & Objects): Signals {
  const signals = signalsOf(table);
  const match = statusMatcher(table.catalogue.wordings);
  const statusOf = statusReader();
  const positions = new Map<string, number>();
  const positionOf = (signal: Signal): number => {
    const key = `${signal.wording.id} ${JSON.stringify(signal.values)}`;
    if (!positions.has(key)) positions.set(key, signals.push(signal) - 1);
    return positions.get(key)!;
  };
  const replaced = new Map<EntryIndex, number[]>();
  const isReplaced = new Uint8Array(table.count);
  for (const [entry, { field, snapshot }] of table.extras) {
    const source = field && cluster.sourceOf(field);
    if (!source) continue;
    const ofText = snapshot ? [] : listAt(table.signalLists, entry);
    replaced.set(entry, [...ofText, ...match(statusOf(source.revision, source.path)).map(positionOf)]);
    isReplaced[entry] = 1;
  }
  const { offsets, items } = table.signalLists;
  const lists = new ListsBuilder();
  for (let entry = 0; entry < table.count; entry++) {
    if (isReplaced[entry] === 1) for (const signal of replaced.get(entry)!) lists.items.push(signal);
    else for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) lists.items.push(items[at]!);
    lists.endRow();
  }
  return { signals, signalLists: lists.finish() };
}
