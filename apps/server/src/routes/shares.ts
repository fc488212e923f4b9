import { Incident } from "@klogline/parser/model/api/incidents";
import { Share, ShareInput } from "@klogline/parser/model/api/shares";
import { z } from "zod";
import { OPEN } from "./access.ts";
import { type App, type Context, originOf } from "./context.ts";
import { IncidentParams } from "./incidents.ts";

export const ShareParams = z.object({ token: z.string() });

export function addShareRoutes(app: App, { incidents, shares, access }: Context): void {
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
      return reply.code(201).send(shares.create(id, request.body ?? {}, originOf(request, access)));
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
