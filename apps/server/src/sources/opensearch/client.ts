import http from "node:http";
import https from "node:https";
import { Client, errors } from "@opensearch-project/opensearch";
import { z } from "zod";
import { messageOf } from "../../faults.ts";
import { EngineError, errorOfNoAnswer, errorOfOddAnswer, errorOfStatus, REQUEST_TIMEOUT_MS } from "../requests.ts";
import type { Connection } from "../settings.ts";

const ENGINE = "The search engine";
/** What is sent to free something is not cancelled with its task, and must not hold the task up either. */
const CLEAN_UP_TIMEOUT_MS = 3000;
const IDLE_MS = 5000;

export interface Request {
  method: "GET" | "POST" | "DELETE";
  path: string;
  querystring?: Record<string, string | boolean>;
  body?: object;
  bulkBody?: object[];
}

const Cause = z.object({ type: z.string().optional(), reason: z.string().nullish() });
const Refusal = z.object({ error: Cause.extend({ root_cause: z.array(Cause).optional() }) });

export const Searched = z.object({
  timed_out: z.boolean(),
  _shards: z.object({
    total: z.number(),
    successful: z.number(),
    failures: z.array(z.object({ reason: Cause })).optional(),
  }),
  /** Only for an index pattern that names remote clusters. */
  _clusters: z.object({ total: z.number(), successful: z.number() }).optional(),
});

function reasonOf(body: unknown): string {
  const error = Refusal.safeParse(body).data?.error;
  const cause = error?.root_cause?.[0] ?? error;
  if (cause) return [cause.type, cause.reason].filter(Boolean).join(": ");
  return typeof body === "string" ? body : JSON.stringify(body);
}

/** A search that missed a shard or ran out of time still answers 200. A shard with no live copy is not even "failed". */
export function checkComplete<T extends z.infer<typeof Searched>>(answer: T): T {
  const { total, successful, failures } = answer._shards;
  if (answer.timed_out) throw new EngineError("The search timed out in the engine.", true);
  // The shards of a remote cluster that was skipped are in no count.
  const clusters = answer._clusters;
  if (clusters && clusters.successful < clusters.total) {
    throw new EngineError(`Only ${clusters.successful} of ${clusters.total} clusters answered in full.`, true);
  }
  if (successful >= total) return answer;
  const reason = failures?.[0]?.reason.type ?? "no copy is available";
  throw new EngineError(`The search failed on ${total - successful} of ${total} shards (${reason}).`, true);
}

/** The official client's transport, which serves Elasticsearch too: only the routes for a point in time differ. */
export class SearchClient {
  /** Known from the first answer on. Asking for the version would need a permission that a reader may lack. */
  isElasticsearch = false;
  private readonly client: Client;

  constructor(readonly connection: Connection) {
    const { url, headers, ca } = connection;
    this.client = new Client({
      node: url.href,
      headers,
      // Its retries have no back-off, and leave out 429.
      maxRetries: 0,
      requestTimeout: REQUEST_TIMEOUT_MS,
      // A log record may have any key, and is only read.
      disablePrototypePoisoningProtection: true,
      // It closes idle connections by itself, so a client needs no closing.
      agent: () => new (url.protocol === "https:" ? https : http).Agent({ keepAlive: true, timeout: IDLE_MS, ca }),
    });
  }

  /** One attempt. Dropping the connection makes the engine cancel the search. */
  async send<T>(request: Request, answer: z.ZodType<T>, signal = this.connection.signal): Promise<T> {
    signal.throwIfAborted();
    const sent = this.client.transport.request({ ...request });
    // abort() returns the request, and a listener that returns a rejected promise would end the process.
    const abort = (): void => void sent.abort();
    signal.addEventListener("abort", abort);
    try {
      const { statusCode, headers, body } = await sent;
      this.isElasticsearch ||= headers?.["x-elastic-product"] === "Elasticsearch";
      if (statusCode! >= 300) throw this.errorOf(statusCode!, "");
      const parsed = answer.safeParse(body);
      if (parsed.success) return parsed.data;
      throw errorOfOddAnswer("OpenSearch or Elasticsearch");
    } catch (error) {
      if (error instanceof errors.ResponseError) throw this.errorOf(error.statusCode, error.body);
      if (error instanceof errors.OpenSearchClientError)
        throw errorOfNoAnswer(ENGINE, messageOf(error), this.connection);
      throw error;
    } finally {
      signal.removeEventListener("abort", abort);
    }
  }

  /** If this fails, the engine frees it by itself a little later. */
  async free(request: Request): Promise<void> {
    await this.send(request, z.unknown(), AbortSignal.timeout(CLEAN_UP_TIMEOUT_MS)).catch(() => {});
  }

  errorOf(status: number, body: unknown): EngineError {
    const reason = reasonOf(body);
    const error = errorOfStatus(ENGINE, status, reason, this.connection);
    // A point in time that was lost with its node, or has expired, can be opened again.
    return reason.startsWith("search_context_missing") ? new EngineError(error.message, true) : error;
  }
}
