import type { ReactNode } from "react";
import { LogTools } from "../features/logs/log-tools.tsx";
import { LogsPanel } from "../features/logs/logs-panel.tsx";
import { type Tab, Tabs } from "../ui/tabs.tsx";
import { useView } from "../view-state/use-view.tsx";
import type { TabId } from "../view-state/view.ts";

const TABS: Tab<TabId>[] = [{ id: "logs", label: "Logs", tools: <LogTools />, content: <LogsPanel /> }];

export function BottomTabs(): ReactNode {
  const { view, update } = useView();
  const chosen = TABS.find((tab) => tab.id === view.tab)?.id ?? "logs";
  return <Tabs label="Entries" tabs={TABS} value={chosen} onChange={(tab) => update({ tab })} />;
}
