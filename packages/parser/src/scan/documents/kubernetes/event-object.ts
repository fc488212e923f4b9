// {"kind":"Event","involvedObject":{"kind":"Pod","name":"cart-0"},"reason":"BackOff","message":"...","count":37}
import type { RawEntry } from "../../types.ts";
import { type Lines, NO_TIME } from "../entry.ts";
import type { RecordKind } from "../structured/record.ts";
import type { DocumentHost } from "../types.ts";
import { integerOf, isMapping, type Mapping, mappingOf, textOf, timeOf } from "../value.ts";
import { eventEntry } from "./event.ts";

/** Either API can hold the old fields or the new, so each falls back by itself. */
function readEventObject(event: Mapping, lines: Lines, host: DocumentHost): RawEntry {
  const metadata = mappingOf(event.metadata);
  const subject = mappingOf(event.involvedObject ?? event.regarding);
  const series = mappingOf(event.series);
  const source = mappingOf(event.source ?? event.deprecatedSource);
  const component = textOf(source.component) ?? textOf(event.reportingComponent) ?? textOf(event.reportingController);
  const first = timeOf(event.firstTimestamp ?? event.deprecatedFirstTimestamp) ?? timeOf(event.eventTime);
  const last = timeOf(series.lastObservedTime) ?? timeOf(event.lastTimestamp ?? event.deprecatedLastTimestamp);
  return eventEntry(
    {
      type: textOf(event.type),
      reason: textOf(event.reason),
      message: textOf(event.message ?? event.note) ?? "",
      subject: {
        kind: textOf(subject.kind),
        namespace: textOf(subject.namespace),
        name: textOf(subject.name),
        uid: textOf(subject.uid),
      },
      fieldPath: textOf(subject.fieldPath),
      source: component,
      sourceHost: textOf(source.host) ?? (component === "kubelet" ? textOf(event.reportingInstance) : undefined),
      lastSeen: last ?? first ?? timeOf(metadata.creationTimestamp) ?? NO_TIME,
      spanUs: first && last ? last.writtenUs - first.writtenUs : 0,
      count: integerOf(series.count) ?? integerOf(event.count ?? event.deprecatedCount),
      uid: textOf(metadata.uid),
    },
    lines,
    host,
  );
}

export const EVENT_OBJECT: RecordKind = {
  name: "events",
  matches: (value) =>
    isMapping(value.involvedObject ?? value.regarding) && Boolean(value.reason ?? value.message ?? value.note),
  read: (value, block, host) => [readEventObject(value, block, host)],
};
