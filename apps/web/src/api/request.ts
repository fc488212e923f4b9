import type { Problem } from "@klogline/parser/model/api/common";
import { navigate } from "wouter/use-browser-location";

/** A failed request. One that got no answer has the status 0. */
export class ApiError extends Error implements Problem {
  readonly statusCode: number;
  readonly code: string;

  constructor(problem: Problem) {
    super(problem.message);
    this.statusCode = problem.statusCode;
    this.code = problem.code;
  }
}

declare module "@tanstack/react-query" {
  interface Register {
    defaultError: ApiError;
  }
}

export const UNREACHABLE: Problem = {
  statusCode: 0,
  code: "unreachable",
  message: "The server does not answer. Check that klogline is still running.",
};

/** The error for an answer's status and parsed body. A 401 also leads to the sign-in page, which returns to `next`. */
export function refusal(statusCode: number, body: unknown): ApiError {
  if (statusCode === 401 && location.pathname !== "/sign-in") {
    navigate(`/sign-in?${new URLSearchParams({ next: location.pathname + location.search })}`, { replace: true });
  }
  const { code, message } = (body ?? {}) as Partial<Problem>;
  return new ApiError({
    statusCode,
    code: code ?? "unexpected-answer",
    message: message ?? `The server answered with status ${statusCode}.`,
  });
}

export type Parameters = Record<string, string | number | boolean | readonly string[] | null | undefined>;

/** With its "?". A list repeats its parameter. Names are sorted, so that equal queries have equal text. */
export function queryString(parameters: Parameters): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) {
    for (const item of [value ?? []].flat()) search.append(name, String(item));
  }
  search.sort();
  return search.size === 0 ? "" : `?${search}`;
}

interface RequestOptions {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  json?: unknown;
  signal?: AbortSignal;
}

/** Throws ApiError. The answer is trusted to be what the route's schema says, since the server checks it. */
export async function request<Answer>(path: string, { method, json, signal }: RequestOptions = {}): Promise<Answer> {
  const body =
    json === undefined ? {} : { body: JSON.stringify(json), headers: { "content-type": "application/json" } };
  const response = await fetch(path, { method, signal, ...body }).catch(() => {
    throw new ApiError(UNREACHABLE);
  });
  if (response.status === 204) return undefined as Answer;
  const answer: unknown = await response.json().catch(() => undefined);
  if (!response.ok || answer === undefined) throw refusal(response.status, answer);
  return answer as Answer;
}
