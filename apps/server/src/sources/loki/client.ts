import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { codeOf, messageOf } from "../../faults.ts";
import {
  EngineError,
  errorOfNoAnswer,
  errorOfOddAnswer,
  errorOfStatus,
  REQUEST_TIMEOUT_MS,
  withRetries,
} from "../requests.ts";
import type { Connection } from "../settings.ts";

/** Gateways refuse a URL past 8 KB, so a longer query goes in the body. */
const MAX_QUERY_STRING_LENGTH = 4000;

/** An answer that was too large to pass between Loki's components. It comes as a 500, yet another try fails alike. */
export const TOO_LARGE = /larger than (?:the )?max/;

const Labels = z.record(z.string(), z.string());
export type Labels = z.infer<typeof Labels>;

const Row = z.tuple([
  z.string().regex(/^\d+$/),
  z.string(),
  z.object({ structuredMetadata: Labels.optional() }).optional(),
]);
export const Streams = z.object({ result: z.array(z.object({ stream: Labels, values: z.array(Row) })) });
const Sample = z.tuple([z.number(), z.coerce.number()]);
export const Vector = z.object({ result: z.array(z.object({ metric: Labels, value: Sample })) });
export const Matrix = z.object({ result: z.array(z.object({ values: z.array(Sample) })) });
export const LabelNames = z.array(z.string()).nullish();
const Warnings = z.array(z.string()).nullish();

export type Ask = <T>(route: string, parameters: Record<string, string>, data: z.ZodType<T>) => Promise<T>;

function send(connection: Connection, route: string, query: string): Promise<{ status: number; body: string }> {
  const { ca, signal } = connection;
  const url = new URL(`${connection.url.href.replace(/\/$/, "")}/loki/api/v1/${route}`);
  const isPosted = query.length > MAX_QUERY_STRING_LENGTH;
  if (!isPosted) url.search = query;
  const headers = {
    ...connection.headers,
    // Without it, structured metadata passes for stream labels, which no selector can match.
    "x-loki-response-encoding-flags": "categorize-labels",
    ...(isPosted && { "content-type": "application/x-www-form-urlencoded" }),
  };
  const options = { method: isPosted ? "POST" : "GET", headers, ca, signal, timeout: REQUEST_TIMEOUT_MS };
  return new Promise((resolve, reject) => {
    const request = (url.protocol === "https:" ? https : http).request(url, options, (response) =>
      text(response).then((body) => resolve({ status: response.statusCode!, body }), reject),
    );
    request.on("timeout", () => request.destroy(new Error("the request timed out")));
    request.on("error", reject).end(isPosted ? query : undefined);
  });
}

function answerOf<T>(body: string, data: z.ZodType<T>): { data: T; warnings?: string[] | null } {
  try {
    const answer = JSON.parse(body);
    return { warnings: Warnings.parse(answer.warnings), data: data.parse(answer.data) };
  } catch {
    throw errorOfOddAnswer("Loki");
  }
}

export function lokiClient(connection: Connection): Ask {
  return (route, parameters, data) =>
    withRetries(connection, async () => {
      const { status, body } = await send(connection, route, String(new URLSearchParams(parameters))).catch((error) => {
        throw errorOfNoAnswer("Loki", messageOf(error) || codeOf(error), connection);
      });
      if (status !== 200) {
        const error = errorOfStatus("Loki", status, body, connection);
        throw TOO_LARGE.test(body) ? new EngineError(error.message, false) : error;
      }
      const answer = answerOf(body, data);
      const partial = answer.warnings?.find((warning) => /partial/i.test(warning));
      if (partial) throw new EngineError(`Loki gave only a part of its answer: ${partial}`, false);
      return answer.data;
    });
}
