import type { Problem } from "@klogline/parser/model/api/common";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { problemOf } from "../faults.ts";
import { ProblemError } from "../problem.ts";

/** Every failure leaves as a Problem. Nothing here logs a URL or a header, which may hold tokens. */
export function sendProblem(error: FastifyError, _request: FastifyRequest, reply: FastifyReply): void {
  const problem = requestProblemOf(error) ?? problemOf(error);
  if (problem.statusCode === 401) reply.header("www-authenticate", "Bearer");
  reply.removeHeader("content-disposition");
  reply.code(problem.statusCode).type("application/json").send(JSON.stringify(problem));
}

/** What Fastify itself found wrong with a request. */
function requestProblemOf(error: FastifyError): Problem | undefined {
  const { statusCode = 500, validation } = error;
  if (error instanceof ProblemError || statusCode >= 500) return undefined;
  if (statusCode === 415) {
    return { statusCode, code: "invalid-request", message: "Send JSON, with Content-Type: application/json." };
  }
  const faults = validation?.map(
    ({ instancePath, message }) => `${instancePath.slice(1) || error.validationContext}: ${message}`,
  );
  return { statusCode, code: "invalid-request", message: faults?.join("; ") ?? error.message };
}
