import { Files as FilesIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useIncident } from "../../api/incident.ts";
import type { NamedFile } from "../../api/upload-body.ts";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { DropAnywhere } from "../../ui/file-input.tsx";
import { useView } from "../../view-state/use-view.tsx";
import { AddFilesDialog } from "./add-files-dialog.tsx";
import styles from "./files.module.css";
import { FilesDialog } from "./files-dialog.tsx";
import { TextViewer } from "./text-viewer.tsx";

/** The header's button, and all that shows or adds files. */
export function Files(): ReactNode {
  const { incident, readOnly } = useIncident();
  const { view, update } = useView();
  const [adding, setAdding] = useState<{ drops: Promise<NamedFile[]>[] } | null>(null);
  const { files, guesses } = incident.summary!;
  return (
    <>
      <Button variant="quiet" onClick={() => update({ filesTab: "receipt" })}>
        <FilesIcon /> Files {formatCount(files)}{" "}
        {guesses > 0 && <span className={styles.guesses}>({countOf(guesses, "guess", "guesses")})</span>}
      </Button>
      {!readOnly && (
        <DropAnywhere
          label="Drop to add to this incident"
          onFiles={(drop) => setAdding({ drops: [...(adding?.drops ?? []), drop] })}
        />
      )}
      {view.filesTab !== "closed" && <FilesDialog onAdd={() => setAdding({ drops: [] })} />}
      {view.textFile !== null && <TextViewer key={view.textFile} fileId={view.textFile} />}
      {adding && <AddFilesDialog drops={adding.drops} onClose={() => setAdding(null)} />}
    </>
  );
}
