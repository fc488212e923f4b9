export interface NamedFile {
  /** With its folders, which may name the node and the pod. */
  path: string;
  file: File;
}

/** Chromium opens every file of a form at once, and gives up the request at some thousands. */
const MOST_FORM_FILES = 500;
/** A larger file is left on disk. An upload has room for only so many of them. */
const MOST_READ_BYTES = 4 * 2 ** 20;
const FILES_AT_ONCE = 50;

function formOf(files: NamedFile[]): FormData {
  const form = new FormData();
  for (const { path, file } of files) {
    form.append("modified", String(file.lastModified));
    form.append("files", file, path);
  }
  return form;
}

/** What `formOf` would send for one file, with its name escaped as browsers do. */
async function partsOf({ path, file }: NamedFile, boundary: string): Promise<BlobPart[]> {
  const opening = `--${boundary}\r\nContent-Disposition: form-data; name=`;
  const fileName = path.replace(/["\r\n]/g, encodeURIComponent);
  const unreadable = (): never => {
    throw new Error(`The browser could not read ${path}.`);
  };
  return [
    `${opening}"modified"\r\n\r\n${file.lastModified}\r\n`,
    `${opening}"files"; filename="${fileName}"\r\nContent-Type: application/octet-stream\r\n\r\n`,
    file.size > MOST_READ_BYTES ? file : await file.arrayBuffer().catch(unreadable),
    "\r\n",
  ];
}

/** The multipart body of an upload. Of very many files, the small ones are read first, and `onRead` counts them. */
export async function bodyOf(
  files: NamedFile[],
  signal: AbortSignal,
  onRead: (files: number) => void,
): Promise<FormData | Blob> {
  if (files.length <= MOST_FORM_FILES) return formOf(files);
  const boundary = `klogline${crypto.getRandomValues(new Uint32Array(4)).join("")}`;
  const batches: Blob[] = [];
  for (let start = 0; start < files.length; start += FILES_AT_ONCE) {
    signal.throwIfAborted();
    onRead(start);
    const parts = await Promise.all(files.slice(start, start + FILES_AT_ONCE).map((file) => partsOf(file, boundary)));
    batches.push(new Blob(parts.flat()));
  }
  return new Blob([...batches, `--${boundary}--\r\n`], { type: `multipart/form-data; boundary=${boundary}` });
}
