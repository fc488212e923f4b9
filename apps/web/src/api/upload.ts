import { formatBytes } from "@klogline/parser/model/bytes";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { baseOf, LIST_KEY } from "./incident-list.ts";
import { ApiError, refusal } from "./request.ts";
import { SERVER_INFO } from "./server-info.ts";
import { bodyOf, type NamedFile } from "./upload-body.ts";

export interface UploadProgress {
  step: "listing" | "reading" | "sending";
  files: number;
  bytes: number;
  /** From 0 to 1. */
  share: number;
}

interface Batch {
  /** A promise too, since listing a dropped folder takes time and can fail. */
  listed: NamedFile[] | Promise<NamedFile[]>;
  title?: string;
}

interface Batches {
  waiting: Batch[];
  controller: AbortController;
}

interface Upload {
  start: (files: Batch["listed"], title?: string) => void;
  cancel: () => void;
  /** Null unless an upload is under way. */
  progress: UploadProgress | null;
  error: Error | null;
}

const NOT_STARTED: UploadProgress = { step: "listing", files: 0, bytes: 0, share: 0 };

const BROKEN_OFF = {
  statusCode: 0,
  code: "unreachable",
  message:
    "The upload broke off. Check that klogline is still running, and that each file can be read and is no longer being written.",
};

const GIVEN_UP = "The browser gave up the upload. If it has thousands of files, pack them into a zip or tar archive.";

function bytesOf(files: NamedFile[]): number {
  return files.reduce((sum, { file }) => sum + file.size, 0);
}

/** With XMLHttpRequest, because fetch reports no progress. Gives the incident's id. */
function send(
  url: string,
  body: FormData | Blob,
  signal: AbortSignal,
  onShare: (share: number) => void,
): Promise<string> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const xhr = new XMLHttpRequest();
    xhr.open("POST", url);
    xhr.responseType = "json";
    xhr.upload.onprogress = ({ loaded, total }) => onShare(loaded / total);
    xhr.onload = () => (xhr.status === 202 ? resolve(xhr.response.id) : reject(refusal(xhr.status, xhr.response)));
    xhr.onerror = () => reject(new ApiError(BROKEN_OFF));
    // Not only Cancel: the browser too aborts a request, when it has more files than it can open.
    xhr.onabort = () => reject(signal.reason ?? new Error(GIVEN_UP));
    signal.onabort = () => xhr.abort();
    xhr.send(body);
  });
}

/**
 * Files that are given while an upload runs follow it into the same incident. If the caller unmounts, the upload goes
 * on, and `onAccepted` is not called.
 */
export function useUpload(url: string, onAccepted: (id: string) => void): Upload {
  const client = useQueryClient();
  const running = useRef<Batches>(null);
  const [progress, setProgress] = useState(NOT_STARTED);

  async function sendBatch(to: string, { listed, title }: Batch, signal: AbortSignal): Promise<string> {
    setProgress(NOT_STARTED);
    const [files, { maxUploadBytes }] = await Promise.all([listed, client.fetchQuery(SERVER_INFO)]);
    const bytes = bytesOf(files);
    if (files.length === 0) throw new Error("The folder holds no files.");
    if (bytes > maxUploadBytes) {
      throw new Error(
        `That is ${formatBytes(bytes)}, and this server takes ${formatBytes(maxUploadBytes)} in one upload. Compress the files, or start klogline with a higher --max-upload.`,
      );
    }
    const report = (step: UploadProgress["step"], share: number): void =>
      setProgress({ step, files: files.length, bytes, share });
    const body = await bodyOf(files, signal, (read) => report("reading", read / files.length));
    if (title && body instanceof FormData) body.append("title", title);
    return send(to, body, signal, (share) => report("sending", share));
  }

  const { mutate, reset, isPending, error } = useMutation({
    async mutationFn(batches: Batches) {
      const { waiting, controller } = batches;
      try {
        const id = await sendBatch(url, waiting.shift()!, controller.signal);
        for (const batch of waiting) await sendBatch(`${baseOf(id)}/files`, batch, controller.signal);
        return id;
      } finally {
        if (running.current === batches) running.current = null;
      }
    },
    // An earlier batch may have made an incident.
    onError: () => void client.invalidateQueries({ queryKey: LIST_KEY }),
  });

  return {
    start(listed, title) {
      if (running.current) return void running.current.waiting.push({ listed });
      running.current = { waiting: [{ listed, title }], controller: new AbortController() };
      mutate(running.current, { onSuccess: (id) => onAccepted(id) });
    },
    cancel() {
      reset();
      running.current?.controller.abort();
      running.current = null;
    },
    progress: isPending ? progress : null,
    error,
  };
}
