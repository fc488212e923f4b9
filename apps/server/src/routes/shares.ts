import { Incident } from "@klogline/parser/model/api/incidents";
import { RedactionOptions, RedactionPreview, Share, ShareInput } from "@klogline/parser/model/api/shares";
import { z } from "zod";
import { OPEN } from "./access.ts";
import { type App, type Context, originOf } from "./context.ts";
import { IncidentParams } from "./incidents.ts";
import { abandonment } from "./reads.ts";

export const ShareParams = z.object({ token: z.string() });

export function addShareRoutes(app: App, { incidents, shares, redactions, access }: Context): void {
  const params = IncidentParams;

  app.get(
    "/api/incidents/:id/shares",
    { schema: { summary: "The links that were not revoked, newest first", params, response: { 200: z.array(Share) } } },
    (request) => shares.list(incidents.find(request.params.id).id, originOf(request, access)),
  );
  app.post(
    "/api/incidents/:id/shares",
    { schema: { summary: "Make a read-only link", params, body: ShareInput.nullish(), response: { 201: Share } } },
    async (request, reply) => {
      const { id } = incidents.find(request.params.id);
      const share = await shares.create(id, request.body ?? {}, originOf(request, access), abandonment(reply));
      return reply.code(201).send(share);
    },
  );
  app.post(
    "/api/incidents/:id/redaction-preview",
    {
      schema: {
        summary: "What redaction would change",
        params,
        body: RedactionOptions.nullish(),
        response: { 200: RedactionPreview },
      },
    },
    async (request, reply) => {
      const asked = { incidentId: request.params.id, options: request.body ?? {}, abandoned: abandonment(reply) };
      return redactions.preview(asked);
    },
  );
  app.delete(
    "/api/incidents/:id/shares/:shareId",
    {
      schema: {
        summary: "Revoke a link",
        params: params.extend({ shareId: z.string() }),
        response: { 204: z.undefined() },
      },
    },
    async (request, reply) => {
      await shares.revoke(incidents.find(request.params.id).id, request.params.shareId);
      return reply.code(204).send();
    },
  );
  app.get(
    "/api/shares/:token",
    {
      config: OPEN,
      schema: { summary: "The incident that a link opens", params: ShareParams, response: { 200: Incident } },
    },
    (request) => shares.describe(shares.open(request.params.token)),
  );
}
