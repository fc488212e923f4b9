import { Download, Share2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useIncident } from "../api/incident.ts";
import { CompareButton } from "../features/compare/compare-dialog.tsx";
import { ExportDialog } from "../features/export/export-dialog.tsx";
import { Files } from "../features/files/files.tsx";
import { NoteDialog } from "../features/notes/note-dialog.tsx";
import { PinShortcut } from "../features/notes/pinning.tsx";
import { ShareDialog } from "../features/share/share-dialog.tsx";
import { SignOut } from "../features/sign-in/sign-out.tsx";
import { FetchMore } from "../features/sources/fetch-more.tsx";
import { Button } from "../ui/button.tsx";
import { NO_REDACTION } from "../ui/redaction-choices.tsx";

/** The header's buttons that act on the whole incident, with their dialogs. */
export function HeaderActions(): ReactNode {
  const { readOnly } = useIncident();
  const [dialog, setDialog] = useState<"export" | "share" | null>(null);
  // Kept across both dialogs, so that terms are typed once and redaction does not switch itself off.
  const [redaction, onRedaction] = useState(NO_REDACTION);
  const common = { redaction, onRedaction, onClose: () => setDialog(null) };
  return (
    <>
      <Files />
      {!readOnly && <FetchMore />}
      <CompareButton />
      <Button variant="quiet" onClick={() => setDialog("export")}>
        <Download /> Export
      </Button>
      {!readOnly && (
        <>
          <Button variant="quiet" onClick={() => setDialog("share")}>
            <Share2 /> Share
          </Button>
          <SignOut compact />
        </>
      )}
      {dialog === "export" && <ExportDialog {...common} />}
      {dialog === "share" && <ShareDialog onExport={() => setDialog("export")} {...common} />}
      <PinShortcut />
      <NoteDialog />
    </>
  );
}
