import type { ReactNode } from "react";
import { CallsPanel, CallTools, FailedCallCount } from "../features/calls/calls-panel.tsx";
import { ChangeCount, ChangesPanel, ChangeTools } from "../features/changes/changes-panel.tsx";
import { ComparisonPanel, ComparisonTools, DifferenceCount } from "../features/compare/comparison-panel.tsx";
import { FieldsPanel } from "../features/fields/fields-panel.tsx";
import { ClustersPanel } from "../features/groups/clusters-panel.tsx";
import { GroupCount } from "../features/groups/group-list.tsx";
import { NewPatternsPanel, PatternsPanel } from "../features/groups/patterns-panel.tsx";
import { LogTools } from "../features/logs/log-tools.tsx";
import { LogsPanel } from "../features/logs/logs-panel.tsx";
import { useRowKeysElsewhere } from "../features/logs/use-row-keys.ts";
import { NoteCount, NotesPanel } from "../features/notes/notes-panel.tsx";
import { PinButton } from "../features/notes/pinning.tsx";
import { ObjectsPanel, ObjectTools } from "../features/objects/objects-panel.tsx";
import { type Tab, Tabs } from "../ui/tabs.tsx";
import { baselineQueryOf } from "../view-state/baseline.ts";
import { useView } from "../view-state/use-view.tsx";
import type { TabId } from "../view-state/view.ts";

const TABS: Tab<TabId>[] = [
  { id: "logs", label: "Logs", tools: <LogTools />, content: <LogsPanel /> },
  { id: "clusters", label: "Error clusters", badge: <GroupCount name="clusters" />, content: <ClustersPanel /> },
  { id: "patterns", label: "Patterns", badge: <GroupCount name="patterns" />, content: <PatternsPanel /> },
  { id: "changes", label: "New patterns", badge: <GroupCount name="changes" />, content: <NewPatternsPanel /> },
  { id: "objects", label: "Objects", tools: <ObjectTools />, content: <ObjectsPanel /> },
  { id: "object-changes", label: "Changes", badge: <ChangeCount />, tools: <ChangeTools />, content: <ChangesPanel /> },
  { id: "calls", label: "Calls", badge: <FailedCallCount />, tools: <CallTools />, content: <CallsPanel /> },
  { id: "fields", label: "Fields", content: <FieldsPanel /> },
  { id: "notes", label: "Notes", badge: <NoteCount />, tools: <PinButton what="range" />, content: <NotesPanel /> },
];

const COMPARISON: Tab<TabId> = {
  id: "comparison",
  label: "Comparison",
  badge: <DifferenceCount />,
  tools: <ComparisonTools />,
  content: <ComparisonPanel />,
};

export function BottomTabs(): ReactNode {
  const { view, update } = useView();
  const tabs = baselineQueryOf(view) ? TABS.toSpliced(1, 0, COMPARISON) : TABS;
  const chosen = tabs.find((tab) => tab.id === view.tab)?.id ?? "logs";
  useRowKeysElsewhere(chosen !== "logs");
  return <Tabs label="Entries" tabs={tabs} value={chosen} onChange={(tab) => update({ tab })} />;
}
