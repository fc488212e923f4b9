import {
  Pull,
  PullRecord,
  PullRequest,
  SliceQuery,
  SourceInfo,
  SourceOverview,
} from "@klogline/parser/model/api/sources";
import { z } from "zod";
import type { App, Context } from "./context.ts";
import { IncidentParams } from "./incidents.ts";
import { abandonment } from "./reads.ts";

/** All need the token, and none has a twin for shares. */
export function addSourceRoutes(app: App, { pulls }: Context): void {
  const params = z.object({ id: z.string() });

  app.get(
    "/api/sources",
    { schema: { summary: "The sources that --sources names", response: { 200: z.array(SourceInfo) } } },
    () => pulls.list(),
  );
  app.get(
    "/api/sources/:name/overview",
    {
      schema: {
        summary: "What a slice of a source holds",
        params: z.object({ name: z.string() }),
        querystring: SliceQuery,
        response: { 200: SourceOverview },
      },
    },
    (request, reply) => pulls.overview(request.params.name, request.query, abandonment(reply)),
  );
  app.post(
    "/api/pulls",
    { schema: { summary: "Fetch a slice or a sweep into an incident", body: PullRequest, response: { 202: Pull } } },
    async (request, reply) => reply.code(202).send(pulls.start(request.body)),
  );
  app.get("/api/pulls/:id", { schema: { summary: "A pull's progress", params, response: { 200: Pull } } }, (request) =>
    pulls.find(request.params.id),
  );
  app.delete(
    "/api/pulls/:id",
    { schema: { summary: "Cancel a pull", params, response: { 204: z.undefined() } } },
    async (request, reply) => {
      await pulls.cancel(request.params.id);
      return reply.code(204).send();
    },
  );
  app.get(
    "/api/incidents/:id/pulls",
    {
      schema: {
        summary: "What was fetched into an incident",
        params: IncidentParams,
        response: { 200: z.array(PullRecord) },
      },
    },
    (request) => pulls.of(request.params.id),
  );
}
