import { randomUUID } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import type { Expected } from "@klogline/parser/model/api/expected";
import type { Incident, IncidentPatch, ServerInfo } from "@klogline/parser/model/api/incidents";
import { formatBytes } from "@klogline/parser/model/bytes";
import { codeOf, errorOf, messageOf } from "../faults.ts";
import type { Input } from "../ingest/inputs.ts";
import { pastLimit } from "../limits.ts";
import { ProblemError } from "../problem.ts";
import { showProgress, showStatus } from "./terminal.ts";

const POLL_MS = 150;
const SILENCE_MS = 5 * 60_000;

/** There is no flag for it: other users of a machine can read a command's arguments. */
export function givenToken(): string | undefined {
  const token = process.env.KLOGLINE_TOKEN?.trim() || undefined;
  if (token === undefined || /^[ -~]+$/.test(token)) return token;
  throw new ProblemError(400, "invalid-token", "KLOGLINE_TOKEN must be printable ASCII, since it travels in a header.");
}

/** Talks to a klogline server, on this machine or another. */
export class Client {
  constructor(
    private readonly origin: string,
    private readonly token: string | undefined,
  ) {}

  /** Resolves with the new incident's id once the server has the files on disk. */
  async upload(inputs: Input[], fields: IncidentPatch): Promise<string> {
    const files = inputs.filter((input) => "path" in input);
    const [skipped] = inputs.filter((input) => "skipped" in input);
    if (files.length === 0 && skipped) {
      throw new ProblemError(400, "no-files", `There is no file to send. ${skipped.name}: ${skipped.skipped}`);
    }
    const totalBytes = files.reduce((sum, file) => sum + statSync(file.path).size, 0);
    // Also finds a wrong address or token before anything is sent.
    const { maxUploadBytes } = await this.call<ServerInfo>("/api/server");
    if (totalBytes > maxUploadBytes) throw pastLimit("maxUpload", maxUploadBytes);
    const boundary = randomUUID();
    const body = Readable.from(formOf(boundary, inputs, fields, totalBytes), { objectMode: false });
    const form = { type: `multipart/form-data; boundary=${boundary}`, body };
    return (await this.call<{ id: string }>("/api/incidents", form)).id;
  }

  /** Waits for the incident's import to end, and throws if it failed. */
  async imported(id: string): Promise<Incident> {
    for (;;) {
      const incident = await this.call<Incident>(`/api/incidents/${encodeURIComponent(id)}`);
      if (incident.status === "failed")
        throw new ProblemError(422, "import-failed", `The import failed. ${incident.error}`);
      if (!incident.progress) return incident;
      showProgress(incident.progress);
      await setTimeout(POLL_MS);
    }
  }

  /** A server of an earlier release has no such route, and no marks. */
  expected(id: string): Promise<Expected[]> {
    return this.call<Expected[]>(`/api/incidents/${encodeURIComponent(id)}/expected`).catch((error) => {
      if (codeOf(error) === "no-such-route") return [];
      throw error;
    });
  }

  private async call<T>(route: string, form?: { type: string; body: Readable }): Promise<T> {
    const { status, body } = await this.exchange(route, form).catch((error) => {
      const message = `The request to ${this.origin} failed: ${messageOf(error) || codeOf(error)}`;
      throw new ProblemError(503, "server-unreachable", message);
    });
    if (status === 401) {
      const cause = this.token ? "refused the token in" : "needs its token in";
      throw new ProblemError(401, "token-required", `${this.origin} ${cause} KLOGLINE_TOKEN.`);
    }
    const answer = jsonIn(body);
    if (answer && status < 300) return answer as T;
    if (answer && "code" in answer && "message" in answer) {
      throw errorOf({ statusCode: status, code: String(answer.code), message: String(answer.message) });
    }
    const message = `${this.origin} answered with status ${status}, and not as klogline does. Check the address, and any proxy in between.`;
    throw new ProblemError(502, "unexpected-answer", message);
  }

  /** Not fetch(), which keeps a copy of a streamed body in memory in case of a redirect. */
  private exchange(route: string, form?: { type: string; body: Readable }): Promise<{ status: number; body: string }> {
    const headers = {
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(form && { "content-type": form.type }),
    };
    const options = { method: form ? "POST" : "GET", headers, timeout: SILENCE_MS };
    const request = (this.origin.startsWith("https:") ? https : http).request(this.origin + route, options);
    return new Promise((resolve, reject) => {
      request.on("error", reject).on("timeout", () => request.destroy(new Error("it stopped answering")));
      request.on("response", (response) => {
        text(response)
          .then((body) => resolve({ status: response.statusCode ?? 0, body }), reject)
          // A refusal may come while files are still being sent.
          .finally(() => request.writableEnded || request.destroy());
      });
      if (form) form.body.on("error", (error) => request.destroy(error)).pipe(request);
      else request.end();
    });
  }
}

function jsonIn(body: string): object | undefined {
  try {
    const value: unknown = JSON.parse(body);
    return value instanceof Object ? value : undefined;
  } catch {
    return undefined;
  }
}

async function* formOf(
  boundary: string,
  inputs: Input[],
  { title, corrections = [] }: IncidentPatch,
  totalBytes: number,
): AsyncGenerator<string | Buffer> {
  const part = (name: string): string => `--${boundary}\r\nContent-Disposition: form-data; name="${name}"`;
  const field = (name: string, value: string | number): string => `${part(name)}\r\n\r\n${value}\r\n`;
  if (title !== undefined) yield field("title", title);
  yield field("corrections", JSON.stringify(corrections));
  let sentBytes = 0;
  for (const input of inputs) {
    if ("skipped" in input) {
      yield field("skipped", JSON.stringify({ name: input.name, reason: input.skipped }));
      continue;
    }
    const { name, path, modifiedUs } = input;
    if (modifiedUs !== null) yield field("modified", modifiedUs / 1000);
    yield `${part("files")}; filename*=UTF-8''${encodeURIComponent(name).replaceAll("'", "%27")}\r\n\r\n`;
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) {
      sentBytes += chunk.length;
      showStatus(`Sending: ${formatBytes(sentBytes)} of ${formatBytes(totalBytes)}`);
      yield chunk;
    }
    yield "\r\n";
  }
  yield `--${boundary}--\r\n`;
}
