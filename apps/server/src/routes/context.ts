import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { FastifyBaseLogger, FastifyInstance, FastifyRequest } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { ExpectedFindings } from "../incidents/expected.ts";
import type { History } from "../incidents/history.ts";
import type { Incidents } from "../incidents/incidents.ts";
import type { Notes } from "../incidents/notes.ts";
import type { Pulls } from "../incidents/pulls.ts";
import type { Redactions } from "../incidents/redactions.ts";
import type { SavedTimes } from "../incidents/saved-times.ts";
import type { Shares } from "../incidents/shares.ts";
import type { Limits } from "../limits.ts";
import type { EndedSessionTable } from "../store/catalogue/session-table.ts";

export type App = FastifyInstance<Server, IncomingMessage, ServerResponse, FastifyBaseLogger, ZodTypeProvider>;

export interface AccessSettings {
  /** Without one, the server answers this machine's own user alone. */
  token: string | undefined;
  /** The origin at which people reach the server through a proxy. */
  publicUrl: string | undefined;
  /** It listens on loopback, with no proxy in front. */
  localOnly: boolean;
}

export interface Context {
  incidents: Incidents;
  notes: Notes;
  expected: ExpectedFindings;
  history: History;
  shares: Shares;
  redactions: Redactions;
  savedTimes: SavedTimes;
  pulls: Pulls;
  endedSessions: EndedSessionTable;
  access: AccessSettings;
  limits: Limits;
}

/** Where links to this server start, for the sender of a request. */
export function originOf(request: FastifyRequest, access: AccessSettings): string {
  return access.publicUrl ?? `http://${request.headers.host}`;
}
