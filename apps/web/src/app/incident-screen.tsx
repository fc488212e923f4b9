import type { ReactNode } from "react";
import { Group, Panel, Separator } from "react-resizable-panels";
import { DetailsPanel } from "../features/details/details-panel.tsx";
import { FilterBar } from "../features/filters/filter-bar.tsx";
import { FindingsPanel } from "../features/findings/findings-panel.tsx";
import { IncidentHeader } from "../features/header/incident-header.tsx";
import { Timeline } from "../features/timeline/timeline.tsx";
import { Flash } from "../ui/flash.tsx";
import { useIsPhone } from "../ui/use-is-phone.ts";
import { useView } from "../view-state/use-view.tsx";
import { BottomTabs } from "./bottom-tabs.tsx";
import { EntryActions } from "./entry-actions.tsx";
import { HeaderActions } from "./header-actions.tsx";
import { IncidentNotices } from "./incident-notices.tsx";
import styles from "./incident-screen.module.css";

export function IncidentScreen(): ReactNode {
  const { entry, inspect } = useView().view;
  const stacked = useIsPhone();
  const details = (entry ?? inspect) !== null && <DetailsPanel entryActions={<EntryActions />} />;
  return (
    <div className={styles.screen}>
      <IncidentHeader actions={<HeaderActions />} />
      <main className={styles.main}>
        <IncidentNotices />
        {stacked ? <Stacked details={details} /> : <SideBySide details={details} />}
      </main>
      <Flash />
    </div>
  );
}

function SideBySide({ details }: { details: ReactNode }): ReactNode {
  return (
    <>
      <FilterBar />
      <Group className={styles.panels}>
        <Panel id="findings" defaultSize={innerWidth < 1280 ? 280 : 356} minSize={220} maxSize="50%" collapsible>
          <FindingsPanel />
        </Panel>
        <Separator className={styles.separator} aria-label="Width of the findings" />
        <Panel id="evidence">
          <Group orientation="vertical">
            <Panel id="timeline" defaultSize="57%" minSize={160} collapsible>
              <Timeline />
            </Panel>
            <Separator className={styles.separator} aria-label="Height of the timeline" />
            <Panel id="entries" minSize={110}>
              <Group>
                <Panel id="tabs" minSize={240}>
                  <BottomTabs />
                </Panel>
                {details && (
                  <>
                    <Separator className={styles.separator} aria-label="Width of the details" />
                    <Panel id="details" defaultSize="35%" minSize={260}>
                      {details}
                    </Panel>
                  </>
                )}
              </Group>
            </Panel>
          </Group>
        </Panel>
      </Group>
    </>
  );
}

/** On a phone the verdict comes first, and the details rise from the bottom. */
function Stacked({ details }: { details: ReactNode }): ReactNode {
  return (
    <>
      <div>
        <FindingsPanel />
      </div>
      <FilterBar />
      <div className={styles.block}>
        <Timeline />
      </div>
      <div className={styles.block}>
        <BottomTabs />
      </div>
      {details && <div className={styles.sheet}>{details}</div>}
    </>
  );
}
