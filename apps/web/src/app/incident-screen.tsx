import { type ReactNode, useCallback, useEffect, useRef } from "react";
import { Group, Panel, Separator, usePanelRef } from "react-resizable-panels";
import { DetailsPanel } from "../features/details/details-panel.tsx";
import { FilterBar } from "../features/filters/filter-bar.tsx";
import { FindingsPanel } from "../features/findings/findings-panel.tsx";
import { IncidentHeader } from "../features/header/incident-header.tsx";
import { PinButton } from "../features/notes/pinning.tsx";
import { ObjectPanel } from "../features/objects/object-panel.tsx";
import { SpareRoom } from "../features/timeline/spare-room.ts";
import { Timeline } from "../features/timeline/timeline.tsx";
import { Flash } from "../ui/flash.tsx";
import { useScreenSize } from "../ui/use-screen-size.ts";
import { useView } from "../view-state/use-view.tsx";
import { BottomTabs } from "./bottom-tabs.tsx";
import { CrashGuard } from "./crash-guard.tsx";
import { FollowCorrections } from "./follow-corrections.tsx";
import { HeaderActions } from "./header-actions.tsx";
import { IncidentNotices } from "./incident-notices.tsx";
import styles from "./incident-screen.module.css";

/** The most of the height that the timeline takes unless it is dragged. */
const TIMELINE_PERCENT = 55;

const FINDINGS = (
  <CrashGuard what="the findings">
    <FindingsPanel />
  </CrashGuard>
);
const TIMELINE = (
  <CrashGuard what="the timeline">
    <Timeline rangeActions={<PinButton what="range" compact />} />
  </CrashGuard>
);
const TABS = (
  <CrashGuard what="this tab">
    <BottomTabs />
  </CrashGuard>
);

export function IncidentScreen(): ReactNode {
  const { entry, inspect, object: objectRef } = useView().view;
  const stacked = useScreenSize() === "phone";
  const details = (entry ?? inspect) !== null && (
    <CrashGuard what="the details">
      <DetailsPanel entryActions={<PinButton what="entry" />} />
    </CrashGuard>
  );
  const object = objectRef !== null && (
    <CrashGuard what="the object">
      <ObjectPanel objectRef={objectRef} />
    </CrashGuard>
  );
  return (
    <div className={styles.screen}>
      <IncidentHeader actions={<HeaderActions />} />
      <main className={styles.main}>
        <IncidentNotices />
        {stacked ? <Stacked details={object || details} /> : <SideBySide details={details} object={object} />}
      </main>
      <FollowCorrections />
      <Flash />
    </div>
  );
}

function SideBySide({ details, object }: { details: ReactNode; object: ReactNode }): ReactNode {
  const wide = useScreenSize() === "wide";
  return (
    <>
      <FilterBar />
      <Group className={styles.panels}>
        <Panel id="findings" defaultSize={wide ? 356 : 280} minSize={220} maxSize="50%" collapsible>
          {FINDINGS}
        </Panel>
        <Separator className={styles.separator} aria-label="Width of the findings" />
        <Panel id="evidence" minSize={240}>
          <TimelineAndTabs />
        </Panel>
        {(object || details) && (
          <>
            <Separator className={styles.separator} aria-label="Width of the details" />
            <Panel id="side" defaultSize="30%" minSize={280}>
              <Group orientation="vertical">
                {object && (
                  <Panel id="object" minSize={120}>
                    {object}
                  </Panel>
                )}
                {object && details && <Separator className={styles.separator} aria-label="Height of the object" />}
                {details && (
                  <Panel id="details" minSize={120}>
                    {details}
                  </Panel>
                )}
              </Group>
            </Panel>
          </>
        )}
      </Group>
    </>
  );
}

/** The timeline is as high as its lanes need, until someone drags its edge. */
function TimelineAndTabs(): ReactNode {
  const timeline = usePanelRef();
  const isDragged = useRef(false);
  const fit = useCallback(
    (sparePx: number) => {
      if (isDragged.current || !timeline.current) return;
      const { inPixels, asPercentage } = timeline.current.getSize();
      const heightPx = Math.min(inPixels - sparePx, (inPixels / asPercentage) * TIMELINE_PERCENT);
      if (Math.abs(heightPx - inPixels) > 2) timeline.current.resize(Math.ceil(heightPx));
    },
    [timeline],
  );
  const noteDrag = (): void => {
    isDragged.current = true;
  };
  return (
    <Group orientation="vertical" onLayoutChanged={(_, { isUserInteraction }) => isUserInteraction && noteDrag()}>
      <Panel id="timeline" panelRef={timeline} defaultSize={`${TIMELINE_PERCENT}%`} minSize={60} collapsible>
        <SpareRoom value={fit}>{TIMELINE}</SpareRoom>
      </Panel>
      <Separator className={styles.separator} aria-label="Height of the timeline" />
      <Panel id="tabs" minSize={110}>
        {TABS}
      </Panel>
    </Group>
  );
}

/** On a phone the verdict comes first, and the details rise from the bottom. */
function Stacked({ details }: { details: ReactNode }): ReactNode {
  // A finding's links lead to a diff or a list, which lie several screens below it.
  const tabs = useRef<HTMLDivElement>(null);
  const { tab, change } = useView().view;
  useEffect(() => {
    if (tab !== "logs") tabs.current!.scrollIntoView({ block: "nearest" });
  }, [tab, change]);
  return (
    <>
      <div>{FINDINGS}</div>
      <FilterBar />
      <div className={styles.block}>{TIMELINE}</div>
      <div ref={tabs} className={styles.block}>
        {TABS}
      </div>
      {details && <div className={styles.sheet}>{details}</div>}
    </>
  );
}
