import { ArrowRight, FileUp, FolderOpen, Upload } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { navigate } from "wouter/use-browser-location";
import { request } from "../../api/request.ts";
import { useUpload } from "../../api/upload.ts";
import { useAction } from "../../api/use-action.ts";
import { Button } from "../../ui/button.tsx";
import { ChooseFiles, DropAnywhere, filesOf, UploadMeter } from "../../ui/file-input.tsx";
import { Refusal } from "../../ui/form.tsx";
import { createSignal, useSignal } from "../../ui/signal.ts";
import styles from "./home.module.css";
import { pastedFiles, pasteTitle } from "./paste.ts";

/** Pasted or typed text, until the server has it. It is kept outside the page, so that signing in again keeps it too. */
const unsent = createSignal<string>();

function openIncident(id: string): void {
  navigate(`/incidents/${id}`);
}

export function NewIncident(): ReactNode {
  const upload = useUpload("/api/incidents", (id) => {
    unsent.set(null);
    openIncident(id);
  });
  const sample = useAction({
    mutationFn: () => request<{ id: string }>("/api/incidents/sample", { method: "POST" }),
  });
  const typed = useSignal(unsent) ?? "";

  function importText(text: string): void {
    upload.start(pastedFiles(text), pasteTitle(text));
  }

  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const { clipboardData, target } = event;
    const isForElsewhere = target instanceof Element && target.closest("input, [role=dialog]") !== null;
    // Text that is in the box is being put together, and a paste joins it.
    if (!clipboardData || isForElsewhere || (typed !== "" && !upload.progress)) return;
    const text = clipboardData.getData("text/plain");
    if (clipboardData.files.length > 0) upload.start(filesOf(clipboardData));
    else if (text.trim() !== "") {
      unsent.set(typed === "" ? text : `${typed}\n${text}`);
      importText(text);
    }
    event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => onPaste(event);
    document.addEventListener("paste", listener);
    return () => document.removeEventListener("paste", listener);
  }, []);

  return (
    <section className={styles.start} aria-label="New incident">
      <DropAnywhere label="Drop to import" onFiles={upload.start} />
      {upload.progress ? (
        <div className={styles.zone}>
          <h2>Uploading</h2>
          <div className={styles.meter}>
            <UploadMeter progress={upload.progress} />
          </div>
          <Button onClick={upload.cancel}>Cancel</Button>
        </div>
      ) : (
        <div className={styles.zone}>
          <span className={styles.emblem}>
            <Upload />
          </span>
          <h2>Drop logs, folders or a support bundle</h2>
          <p>klog, journald, container logs, Events, describe output, zip and tar. Nothing needs cleaning first.</p>
          <div className={styles.choose}>
            <ChooseFiles variant="primary" onFiles={upload.start}>
              <FileUp /> Choose files
            </ChooseFiles>
            <ChooseFiles folder onFiles={upload.start}>
              <FolderOpen /> Choose a folder
            </ChooseFiles>
          </div>
          <textarea
            aria-label="Paste logs"
            placeholder="Or paste logs here"
            rows={2}
            spellCheck={false}
            value={typed}
            onChange={(event) => unsent.set(event.target.value)}
          />
          {typed.trim() !== "" && <Button onClick={() => importText(typed)}>Import this text</Button>}
        </div>
      )}
      <Refusal error={upload.error ?? sample.error} />
      <div className={styles.sample}>
        <span>No logs at hand?</span>
        <Button
          disabled={sample.isPending}
          onClick={() => sample.mutate(undefined, { onSuccess: ({ id }) => openIncident(id) })}
        >
          Open the sample incident <ArrowRight />
        </Button>
      </div>
    </section>
  );
}
