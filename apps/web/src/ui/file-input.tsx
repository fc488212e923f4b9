import { formatBytes } from "@klogline/parser/model/bytes";
import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { UploadProgress } from "../api/upload.ts";
import type { NamedFile } from "../api/upload-body.ts";
import { Button } from "./button.tsx";
import { countOf } from "./counts.ts";
import styles from "./file-input.module.css";
import { Hint, ProgressBar } from "./form.tsx";

function named(file: File): NamedFile {
  return { path: file.webkitRelativePath || file.name, file };
}

async function filesUnder(entry: FileSystemEntry): Promise<NamedFile[]> {
  const path = entry.fullPath.slice(1);
  const read = <Value,>(ask: (resolve: (value: Value) => void, reject: () => void) => void): Promise<Value> =>
    new Promise((resolve, reject) => ask(resolve, () => reject(new Error(`The browser could not read ${path}.`))));
  if (entry.isFile) return [{ path, file: await read<File>((...to) => (entry as FileSystemFileEntry).file(...to)) }];

  const reader = (entry as FileSystemDirectoryEntry).createReader();
  let files: NamedFile[] = [];
  // A folder is listed in batches, until an empty one.
  for (;;) {
    const batch = await read<FileSystemEntry[]>((...to) => reader.readEntries(...to));
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.filter(({ isFile }) => isFile).map(filesUnder))).flat());
    // One folder at a time: asking for thousands of files at once freezes the page.
    for (const folder of batch.filter(({ isDirectory }) => isDirectory)) files = files.concat(await filesUnder(folder));
  }
}

/** Call it while the drop or paste event lasts: the browser empties the transfer afterwards. */
export async function filesOf(transfer: DataTransfer): Promise<NamedFile[]> {
  const lists = [...transfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesUnder(entry);
    return file ? [named(file)] : [];
  });
  return (await Promise.all(lists)).flat();
}

interface ChooseFilesProps extends ComponentProps<typeof Button> {
  folder?: boolean;
  onFiles: (files: NamedFile[]) => void;
}

export function ChooseFiles({ folder = false, onFiles, ...button }: ChooseFilesProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        multiple
        hidden
        {...(folder && { webkitdirectory: "" })}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])].map(named));
          // Otherwise choosing the same files again would be no change.
          target.value = "";
        }}
      />
    </>
  );
}

/** Takes files and folders that are dropped anywhere in the window. */
export function DropAnywhere({
  label,
  onFiles,
}: {
  label: string;
  onFiles: (files: Promise<NamedFile[]>) => void;
}): ReactNode {
  // Each element that the pointer crosses is entered before the last is left.
  const [depth, setDepth] = useState(0);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "dragenter") setDepth((before) => before + 1);
    if (event.type === "dragleave") setDepth((before) => Math.max(0, before - 1));
    if (event.type !== "drop") return;
    setDepth(0);
    onFiles(filesOf(event.dataTransfer));
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return depth > 0 && <div className={styles.veil}>{label}</div>;
}

export function UploadMeter({ progress: { step, files, bytes, share } }: { progress: UploadProgress }): ReactNode {
  const words = {
    listing: "Listing the files… For thousands of them, a zip or tar archive is much quicker.",
    reading: `Reading ${countOf(files, "file")}… A zip or tar archive is much quicker.`,
    sending: `${countOf(files, "file")}: ${formatBytes(Math.round(bytes * share))} of ${formatBytes(bytes)} sent`,
  };
  return (
    <>
      <ProgressBar label="Upload" share={share} />
      <Hint>{words[step]}</Hint>
    </>
  );
}
