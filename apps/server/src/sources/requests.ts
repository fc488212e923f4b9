import pRetry from "p-retry";
import { ProblemError } from "../problem.ts";
import type { Connection } from "./settings.ts";

export const REQUEST_TIMEOUT_MS = 120_000;
/** How many requests one task has under way at an engine. */
export const REQUESTS_AT_ONCE = 4;

/** Five waits that double, of 8 to 16 s in all. */
const BACK_OFF = { retries: 5, minTimeout: 250, factor: 2, randomize: true };
const MAX_REASON_LENGTH = 400;

/** An engine's refusal or failure. Its status is ours: a 401 of the engine's must not sign our user out. */
export class EngineError extends ProblemError {
  constructor(
    message: string,
    readonly isPassing: boolean,
    statusCode = 502,
  ) {
    super(statusCode, statusCode < 500 ? "source-refused" : "source-failed", message);
  }
}

/** A proxy's error page may repeat the request's headers. */
function printable(reason: string, { secrets }: Connection): string {
  const cleaned = secrets.reduce((text, secret) => text.replaceAll(secret, "[hidden]"), reason);
  const oneLine = cleaned.replace(/<\/?[a-z][^<>]*>/gi, " ").replace(/\s+/g, " ");
  return oneLine.trim().slice(0, MAX_REASON_LENGTH).replace(/\.$/, "");
}

export function errorOfStatus(engine: string, status: number, reason: string, connection: Connection): EngineError {
  const said = `${engine} answered ${status}: ${printable(reason, connection) || "no reason given"}.`;
  if (status === 429 || status >= 500) return new EngineError(said, true);
  if (status === 401 || status === 403) return new EngineError(`${said} Check the login and the tenant.`, false, 400);
  return new EngineError(status < 400 ? `${said} Redirects are not followed: check the address.` : said, false, 400);
}

export function errorOfNoAnswer(engine: string, reason: string, connection: Connection): EngineError {
  const said = `${engine} did not answer: ${printable(reason, connection)}.`;
  if (/certificate/i.test(reason)) return new EngineError(`${said} Give its CA's certificate.`, false);
  // Another try would make a wait of two minutes one of twelve.
  if (/timed out/i.test(reason)) return new EngineError(`${said} Ask for a shorter range.`, false);
  return new EngineError(said, !/ENOTFOUND|EPROTO/.test(reason));
}

export function errorOfOddAnswer(engine: string): EngineError {
  return new EngineError(`The answer is not one that ${engine} gives. Check the address.`, false, 400);
}

export function noLines(title: string): ProblemError {
  return new ProblemError(
    404,
    "no-lines",
    `The ${title} has no such lines. Check the range, which is in UTC, and the names.`,
  );
}

/** Tries again, with back-off, after a failure that may pass. */
export function withRetries<T>({ signal }: Connection, attempt: () => Promise<T>): Promise<T> {
  return pRetry(attempt, {
    ...BACK_OFF,
    signal,
    onFailedAttempt: () => signal.throwIfAborted(),
    shouldRetry: ({ error }) => error instanceof EngineError && error.isPassing,
  });
}
