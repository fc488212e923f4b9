import type { IncomingMessage } from "node:http";
import type { Writable } from "node:stream";
import { Busboy, type BusboyHeaders, type BusboyInstance } from "@fastify/busboy";
import { IncidentPatch } from "@klogline/parser/model/api/incidents";
import { z } from "zod";
import { messageOf } from "../faults.ts";
import type { Spool } from "../ingest/spool.ts";
import { type Limits, pastLimit } from "../limits.ts";
import { ProblemError } from "../problem.ts";

const BUFFER_BYTES = 1 << 18;
const MAX_TIME_MS = Date.UTC(2200, 0);

/** For the OpenAPI document alone: the body is read as a stream. */
export const UploadForm = z.object({
  files: z
    .array(z.string().meta({ format: "binary" }))
    .describe("Logs or archives. A file's name may hold its folders"),
  modified: z.number().optional().describe("Before a file: when it was last changed, in milliseconds since the epoch"),
  skipped: z
    .array(z.string())
    .optional()
    .describe("For the receipt: a file that was not sent, as JSON { name, reason }"),
  title: z.string().optional().describe("Of a new incident"),
  corrections: z.string().optional().describe("Of a new incident: a JSON array, as in PATCH /api/incidents/{id}"),
});

const SkippedFile = z.object({ name: z.string(), reason: z.string().min(1).max(300) });

/** Streams a form's files into the spool, and gives its other fields. */
export async function receiveForm(request: IncomingMessage, spool: Spool, limits: Limits): Promise<IncidentPatch> {
  if (Number(request.headers["content-length"]) > limits.maxUpload) throw pastLimit("maxUpload", limits.maxUpload);
  const form = formFor(request);
  const fields = new Map<string, string>();
  let failed = false;

  try {
    await new Promise<void>((resolve, reject) => {
      form.on("field", (name, value) => {
        if (name === "files") reject(invalid('each part named "files" needs a filename'));
        else if (name === "skipped") addSkipped(value, spool, limits, reject);
        else if (name in UploadForm.shape) fields.set(name, value);
      });
      form.on("file", (field, content, name) => {
        content.on("error", (error) => reject(invalid(messageOf(error))));
        if (failed) return;
        if (field !== "files") return reject(invalid(`files belong in the field "files", not "${field}"`));
        if (spool.fileCount >= limits.maxFiles) return reject(pastLimit("maxFiles", limits.maxFiles));
        spool.add(unescaped(name ?? ""), modifiedUsOf(fields.get("modified")), content);
        fields.delete("modified");
      });
      form.on("error", (error) => reject(invalid(messageOf(error)))).on("finish", resolve);
      spool.failure.catch(reject);
      feed(request, form, spool, limits.maxUpload, reject);
    });
  } catch (error) {
    failed = true;
    // The rest is read and dropped: a client that is cut off while it sends never sees why.
    request.removeAllListeners("data").resume();
    throw error;
  }
  if (spool.upload.files.length === 0) throw invalid('there is no file in the field "files"');
  return patchOf(fields);
}

function feed(
  request: IncomingMessage,
  form: Writable,
  spool: Spool,
  maxBytes: number,
  fail: (error: Error) => void,
): void {
  let bytes = 0;
  request.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > maxBytes) return fail(pastLimit("maxUpload", maxBytes));
    const drained = form.write(chunk) ? undefined : new Promise((resolve) => form.once("drain", resolve));
    if (!drained && spool.hasRoom) return;
    request.pause();
    void Promise.all([drained, spool.room()]).then(() => request.resume());
  });
  request.on("end", () => form.end());
  request.on("close", () => {
    if (!request.complete) fail(invalid("the connection was lost"));
  });
}

function formFor(request: IncomingMessage): BusboyInstance {
  try {
    return new Busboy({
      headers: request.headers as BusboyHeaders,
      preservePath: true,
      highWaterMark: BUFFER_BYTES,
      fileHwm: BUFFER_BYTES,
    });
  } catch {
    throw new ProblemError(415, "invalid-upload", 'Send the logs as multipart/form-data, in the field "files".');
  }
}

function addSkipped(json: string, spool: Spool, limits: Limits, fail: (error: Error) => void): void {
  try {
    const { name, reason } = SkippedFile.parse(JSON.parse(json));
    if (spool.fileCount < limits.maxFiles) spool.skip(name, reason);
    else fail(pastLimit("maxFiles", limits.maxFiles));
  } catch {
    fail(invalid('"skipped" must be JSON, with a name and a reason of up to 300 characters'));
  }
}

/** Browsers and curl write a quote in a filename so, and leave a "%" as it is. */
function unescaped(fileName: string): string {
  return fileName.replaceAll("%22", '"');
}

function modifiedUsOf(field: string | undefined): number | null {
  const modifiedMs = Math.floor(Number(field));
  return modifiedMs > 0 && modifiedMs < MAX_TIME_MS ? modifiedMs * 1000 : null;
}

function patchOf(fields: Map<string, string>): IncidentPatch {
  try {
    const title = fields.get("title")?.trim().slice(0, 200) || undefined;
    return IncidentPatch.parse({ title, corrections: JSON.parse(fields.get("corrections") ?? "[]") });
  } catch (error) {
    throw invalid(
      `"corrections" is not valid: ${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`,
    );
  }
}

function invalid(cause: string): ProblemError {
  return new ProblemError(400, "invalid-upload", `The upload was not accepted: ${cause}.`);
}
