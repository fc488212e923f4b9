import type { FileReceipt } from "@klogline/parser/model/api/files";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useIncident } from "../../api/incident.ts";
import { Button } from "../../ui/button.tsx";
import { countOf } from "../../ui/counts.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Refusal } from "../../ui/form.tsx";
import { type Tab, Tabs } from "../../ui/tabs.tsx";
import { useView } from "../../view-state/use-view.tsx";
import type { View } from "../../view-state/view.ts";
import { CorrectionDialog } from "./correction-dialog.tsx";
import { CorrectionList } from "./correction-list.tsx";
import { FileBrowser } from "./file-browser.tsx";
import styles from "./files.module.css";
import { OtherLines } from "./other-lines.tsx";
import { UnusedCorrections } from "./unused-corrections.tsx";

export function FilesDialog({ onAdd }: { onAdd: () => void }): ReactNode {
  const { incident, readOnly } = useIncident();
  const { view, update } = useView();
  const [searched, setSearched] = useState<FileReceipt | null>(null);
  const show = (filesTab: View["filesTab"]): void => update({ filesTab }, { replace: true });

  function showOtherLines(file: FileReceipt): void {
    setSearched(file);
    show("other-lines");
  }

  const tools = (
    <>
      <span className={styles.state} role="status">
        {incident.progress && `Re-indexing, ${Math.floor(incident.progress.share * 100)}%`}
      </span>
      {!readOnly && (
        <Button variant="quiet" onClick={onAdd}>
          <Plus /> Add files
        </Button>
      )}
    </>
  );
  const tabs: Tab<View["filesTab"]>[] = [
    { id: "receipt", label: "Receipt", tools, content: <FileBrowser onOtherLines={showOtherLines} /> },
    {
      id: "other-lines",
      label: "Other lines",
      tools,
      content: <OtherLines file={searched} onAllFiles={() => setSearched(null)} />,
    },
    {
      id: "corrections",
      label: "Corrections",
      badge: incident.corrections.length || null,
      tools,
      content: <CorrectionList />,
    },
  ];
  const { files, skippedFiles, lines, entries } = incident.summary!;
  const skipped = skippedFiles > 0 ? ` (${skippedFiles} skipped)` : "";
  return (
    <Dialog
      title="Files"
      description={`${countOf(files, "file")}${skipped}, ${countOf(lines, "line")}, ${countOf(entries, "entry", "entries")}`}
      size="full"
      onClose={() => update({ filesTab: "closed" })}
    >
      <Refusal error={incident.error === null ? null : new Error(`The last change failed. ${incident.error}`)} />
      <UnusedCorrections />
      <Tabs label="Files" tabs={tabs} value={view.filesTab} onChange={show} />
      <CorrectionDialog />
    </Dialog>
  );
}
