import { Note, NoteInput, NotePatch } from "@klogline/parser/model/api/incidents";
import { z } from "zod";
import type { App, Context } from "./context.ts";
import { IncidentParams } from "./incidents.ts";

export function addNoteRoutes(app: App, { incidents, notes }: Context): void {
  const params = IncidentParams.extend({ noteId: z.string() });

  app.post(
    "/api/incidents/:id/notes",
    {
      schema: { summary: "Pin an entry or a range", params: IncidentParams, body: NoteInput, response: { 201: Note } },
    },
    async (request, reply) => reply.code(201).send(await notes.add(incidents.find(request.params.id).id, request.body)),
  );
  app.patch(
    "/api/incidents/:id/notes/:noteId",
    {
      schema: {
        summary: "Change a note's text",
        params,
        body: NotePatch,
        response: { 200: Note },
      },
    },
    (request) => notes.edit(incidents.find(request.params.id).id, request.params.noteId, request.body),
  );
  app.delete(
    "/api/incidents/:id/notes/:noteId",
    { schema: { summary: "Delete a note", params, response: { 204: z.undefined() } } },
    (request, reply) => {
      notes.remove(incidents.find(request.params.id).id, request.params.noteId);
      return reply.code(204).send();
    },
  );
}
