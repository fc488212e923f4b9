import { Expected, ExpectedInput, SeenBefore } from "@klogline/parser/model/api/expected";
import { z } from "zod";
import type { App, Context } from "./context.ts";
import { IncidentParams } from "./incidents.ts";

/** What only an incident's owner can do with its findings. */
export function addFindingRoutes(app: App, { incidents, expected, history }: Context): void {
  const params = IncidentParams;
  app.post(
    "/api/incidents/:id/expected",
    { schema: { summary: "Mark a finding as expected", params, body: ExpectedInput, response: { 201: Expected } } },
    async (request, reply) => reply.code(201).send(await expected.add(incidents.find(request.params.id), request.body)),
  );
  app.delete(
    "/api/incidents/:id/expected/:mark",
    {
      schema: {
        summary: "Undo a mark, in every incident that it holds for",
        params: params.extend({ mark: z.string() }),
        response: { 204: z.undefined() },
      },
    },
    (request, reply) => {
      expected.remove(incidents.find(request.params.id), request.params.mark);
      return reply.code(204).send();
    },
  );
  app.get(
    "/api/incidents/:id/seen-before",
    { schema: { summary: "Earlier incidents with the same findings", params, response: { 200: z.array(SeenBefore) } } },
    (request) => history.seenBefore(incidents.find(request.params.id)),
  );
}
