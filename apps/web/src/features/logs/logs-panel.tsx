import type { EntriesQuery } from "@klogline/parser/model/api/entries";
import type { FindingView } from "@klogline/parser/model/api/findings";
import { timeBaseOf } from "@klogline/parser/model/time";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { Answer } from "../../ui/panel-state.tsx";
import { arrival, savedTopEntry } from "../../view-state/history-entry.ts";
import { useFinding } from "../../view-state/use-finding.ts";
import { useView } from "../../view-state/use-view.tsx";
import { LogNotices, NoMatch } from "./log-notices.tsx";
import { LogTable } from "./log-table.tsx";
import { type Seek, useListing } from "./use-listing.ts";

/** Where the table goes for a finding. One that only objects show has no entry of its own. */
function startOf({ evidence, rootCause, fromUs }: FindingView): string | undefined {
  const entry = evidence[0]?.entry ?? rootCause?.change?.entry;
  return entry ?? (timeBaseOf(fromUs) === "untimed" ? undefined : `${fromUs}us`);
}

export function LogsPanel(): ReactNode {
  const { view, filters, recalls } = useView();
  const { finding, leads, pending } = useFinding();
  const lifted = view.context && view.entry !== null;
  // Each reading of the URL gives a new array, which must not count as a new query.
  const fieldColumns = JSON.stringify(view.fieldColumn);
  const query = useMemo<EntriesQuery>(
    () => ({ ...(!lifted && filters), fold: view.foldRepeats || undefined, fieldColumn: JSON.parse(fieldColumns) }),
    [lifted, filters, view.foldRepeats, fieldColumns],
  );
  const [seek, setSeek] = useState<Seek | null>(null);
  const goTo = (at: string, resumes = false): void =>
    setSeek((last) => ({ query, at, resumes, serial: (last?.serial ?? 0) + 1 }));

  const evidence = leads && finding ? startOf(finding) : undefined;
  const start = useEffectEvent(() => {
    const timeUs = view.at ?? view.zoomFrom;
    goTo(view.entry ?? (timeUs === null ? (evidence ?? "0") : `${timeUs}us`));
  });
  useEffect(() => {
    if (!pending) start();
  }, [query, pending]);

  const follow = useEffectEvent(() => view.entry === null && start());
  useEffect(() => {
    if (evidence !== undefined || view.at !== null) follow();
  }, [evidence, view.at, recalls]);

  // This comes last, so that it has the last word after Back, a reload or a change of tab.
  const hasStarted = useRef(false);
  const resume = useEffectEvent(() => {
    const top = savedTopEntry();
    if (top !== undefined && (!hasStarted.current || arrival() === "return")) goTo(top, true);
    hasStarted.current = true;
  });
  useEffect(() => {
    if (!pending) resume();
  }, [view, pending]);

  const read = useListing(seek);
  return (
    <Answer read={read} what="the entries">
      {(listing) => (
        <>
          <LogNotices listing={listing} />
          {listing.found.rows === 0 ? <NoMatch found={listing.found} /> : <LogTable listing={listing} onSeek={goTo} />}
        </>
      )}
    </Answer>
  );
}
