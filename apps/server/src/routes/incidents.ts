import { Incident, IncidentPatch } from "@klogline/parser/model/api/incidents";
import { z } from "zod";
import type { App, Context } from "./context.ts";
import { receiveForm, UploadForm } from "./multipart.ts";

export const IncidentParams = z.object({ id: z.string() });

const ListQuery = z.object({
  search: z.string().max(500).optional().describe("Words that must all be in the title, verdict, root cause or notes"),
});

export function addIncidentRoutes(app: App, { incidents, history, limits }: Context): void {
  const params = IncidentParams;
  const accepted = { 202: z.object({ id: z.string() }).describe("The files are on disk, and their import is queued") };

  app.register(async (scope: App) => {
    // Whatever the body claims to be, it is left unread for receiveForm.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", (_request, _body, done) => done(null));
    scope.setValidatorCompiler(() => () => true);
    const upload = { consumes: ["multipart/form-data"], body: UploadForm, response: accepted };

    scope.post(
      "/api/incidents",
      { schema: { summary: "Make an incident from files", ...upload } },
      async (request, reply) => {
        const id = await incidents.create((spool) => receiveForm(request.raw, spool, limits));
        return reply.code(202).send({ id });
      },
    );
    scope.post(
      "/api/incidents/:id/files",
      { schema: { summary: "Add files to an incident", params, ...upload } },
      async (request, reply) => {
        const id = await incidents.addFiles(request.params.id, (spool) => receiveForm(request.raw, spool, limits));
        return reply.code(202).send({ id });
      },
    );
  });

  app.post(
    "/api/incidents/sample",
    { schema: { summary: "Make the sample incident", response: accepted } },
    async (_, reply) => reply.code(202).send({ id: await incidents.createSample() }),
  );
  app.get(
    "/api/incidents",
    {
      schema: { summary: "The incidents, newest first", querystring: ListQuery, response: { 200: z.array(Incident) } },
    },
    (request) => history.search(request.query.search ?? "").map((record) => incidents.describe(record)),
  );
  app.get(
    "/api/incidents/:id",
    { schema: { summary: "One incident, with its import's status", params, response: { 200: Incident } } },
    (request) => incidents.describe(incidents.find(request.params.id)),
  );
  app.patch(
    "/api/incidents/:id",
    { schema: { summary: "Rename or correct an incident", params, body: IncidentPatch, response: { 200: Incident } } },
    (request) => incidents.change(request.params.id, request.body),
  );
  const uploadParams = params.extend({ uploadId: z.coerce.number().int() });
  app.post(
    "/api/incidents/:id/failed-uploads/:uploadId/retry",
    { schema: { summary: "Try again to add files whose import crashed", params: uploadParams, response: accepted } },
    async ({ params: { id, uploadId } }, reply) => {
      incidents.retryUpload(id, uploadId);
      return reply.code(202).send({ id });
    },
  );
  app.delete(
    "/api/incidents/:id/failed-uploads/:uploadId",
    {
      schema: { summary: "Discard files whose import crashed", params: uploadParams, response: { 204: z.undefined() } },
    },
    async ({ params: { id, uploadId } }, reply) => {
      await incidents.discardUpload(id, uploadId);
      return reply.code(204).send();
    },
  );
  app.delete(
    "/api/incidents/:id",
    {
      schema: {
        summary: "Delete an incident, with its files, notes and shares",
        params,
        response: { 204: z.undefined() },
      },
    },
    async (request, reply) => {
      await incidents.remove(request.params.id);
      return reply.code(204).send();
    },
  );
}
