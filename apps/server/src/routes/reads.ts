import { Expected } from "@klogline/parser/model/api/expected";
import { DownloadQuery, PostMortemQuery } from "@klogline/parser/model/api/exports";
import { CurrentView, CurrentViewQuery, Note } from "@klogline/parser/model/api/incidents";
import { READS, type ReadName, type ReadQuery } from "@klogline/parser/model/api/reads";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import type { RedactionRequest } from "../incidents/redactions.ts";
import { watch } from "../incidents/watch.ts";
import { ProblemError } from "../problem.ts";
import { redactionOptionsOf } from "../redaction/options.ts";
import type { IncidentRecord } from "../store/catalogue/incident-table.ts";
import { zoneOf } from "../zone-of.ts";
import type { App, Context } from "./context.ts";

/** A way to an incident: by its id, or by a share's token. */
export interface Entrance {
  prefix: string;
  params: z.ZodObject;
  open: boolean;
  /** Throws unless the request may read an incident. */
  enter(request: FastifyRequest): { incident: IncidentRecord; showsNotes: boolean; pageUrl: string };
  /** Throws unless the request may compare its incident with this one. */
  findBaseline(request: FastifyRequest, id: string): IncidentRecord;
}

const FILE_TYPES = {
  markdown: { extension: "md", type: "text/markdown" },
  html: { extension: "html", type: "text/html" },
  json: { extension: "json", type: "application/json" },
  text: { extension: "log", type: "text/plain" },
  jsonl: { extension: "jsonl", type: "application/x-ndjson" },
  csv: { extension: "csv", type: "text/csv" },
};

/** The routes that an incident's owner and the holder of a link have in common. */
export function addReadRoutes(app: App, context: Context, entrance: Entrance): void {
  const { prefix, params, enter } = entrance;
  const config = { open: entrance.open };
  const { incidents, notes, redactions, savedTimes } = context;

  /** Making a copy is too much work to let anyone with a link ask for it. A copy is not redacted again. */
  function redactionOf(
    incident: IncidentRecord,
    query: PostMortemQuery | DownloadQuery,
    reply: FastifyReply,
  ): RedactionRequest | undefined {
    const options = redactionOptionsOf(query);
    if (!options || (incident.ownerShareId !== null && !options.terms?.length)) return undefined;
    if (!entrance.open) return { incidentId: incident.id, options, abandoned: abandonment(reply) };
    throw new ProblemError(403, "owner-only", "Only the incident's owner can redact it. Ask for a redacted link.");
  }

  /** A reason is a person's words, as a note is. */
  async function expectedIn(request: FastifyRequest): Promise<Expected[]> {
    const { incident, showsNotes } = enter(request);
    const all = await context.expected.list(incident);
    return entrance.open ? all.map((each) => ({ ...each, reason: showsNotes ? each.reason : "", mark: null })) : all;
  }

  for (const name of Object.keys(READS) as ReadName[]) {
    const { summary, query: querystring, answer } = READS[name];
    const schema = { summary, params, querystring, response: { 200: answer } };
    app.get(`${prefix}/${name}`, { config, schema }, async (request, reply: FastifyReply) => {
      const task = { kind: "read", name, query: request.query as ReadQuery<ReadName> } as const;
      const json = await incidents.ask(enter(request).incident.id, task, abandonment(reply));
      return reply.type("application/json").send(json);
    });
  }

  app.get(
    `${prefix}/notes`,
    { config, schema: { summary: "The notes, in order of time", params, response: { 200: z.array(Note) } } },
    async (request) => {
      const { incident, showsNotes } = enter(request);
      return showsNotes ? notes.list(incident.id) : [];
    },
  );

  app.get(
    `${prefix}/expected`,
    { config, schema: { summary: "The findings that are expected", params, response: { 200: z.array(Expected) } } },
    expectedIn,
  );

  app.get(
    `${prefix}/view`,
    {
      config,
      schema: {
        summary: "A view of an earlier revision, moved with its entries",
        params,
        querystring: CurrentViewQuery,
        response: { 200: CurrentView },
      },
    },
    async (request) => {
      const { view, revision } = request.query;
      return { view: await savedTimes.view(enter(request).incident.id, view, revision) };
    },
  );

  app.get(
    `${prefix}/export`,
    { config, schema: { summary: "A post-mortem, as a file", params, querystring: PostMortemQuery } },
    async (request, reply) => {
      const { incident, showsNotes, pageUrl } = enter(request);
      const { format, zone = "UTC" } = request.query;
      zoneOf(zone);
      const redaction = redactionOf(incident, request.query, reply);
      if (redaction) {
        const { title, text } = await redactions.postMortem(redaction, { format, zone });
        return asAttachment(reply, `${title} redacted post-mortem`, format).send(text);
      }
      const shownNotes = showsNotes ? await notes.list(incident.id) : [];
      const options = {
        format,
        zone,
        title: incident.title,
        notes: shownNotes,
        expected: await expectedIn(request),
        incidentUrl: pageUrl,
      };
      const text = await incidents.ask(incident.id, { kind: "post-mortem", options }, abandonment(reply));
      return asAttachment(reply, `${incident.title} post-mortem`, format).send(text);
    },
  );

  app.get(
    `${prefix}/download`,
    { config, schema: { summary: "The matching entries, as a file", params, querystring: DownloadQuery } },
    async (request, reply) => {
      const { incident } = enter(request);
      zoneOf(request.query.zone);
      const redaction = redactionOf(incident, request.query, reply);
      const { title, stream } = redaction
        ? await redactions.download(redaction, request.query)
        : { title: incident.title, stream: await incidents.download(incident.id, request.query) };
      if (entrance.open) {
        // A link's download ends with the link.
        const unwatch = watch(
          () => enter(request),
          (error) => stream.destroy(error),
        );
        stream.on("close", unwatch);
      }
      if (reply.raw.destroyed) stream.destroy();
      else reply.raw.on("close", () => stream.destroy());
      return asAttachment(reply, `${title} ${redaction ? "redacted entries" : "entries"}`, request.query.format).send(
        stream,
      );
    },
  );
}

/** Fires when the client stops waiting, as the screen does at each change of a filter. */
export function abandonment(reply: FastifyReply): AbortSignal {
  const controller = new AbortController();
  reply.raw.on("close", () => {
    if (!reply.raw.writableEnded) controller.abort(new ProblemError(499, "abandoned", "The client left."));
  });
  return controller.signal;
}

function asAttachment(reply: FastifyReply, title: string, format: keyof typeof FILE_TYPES): FastifyReply {
  const { extension, type } = FILE_TYPES[format];
  const name = (title.normalize("NFKD").replace(/\p{M}/gu, "").match(/\w+/g) ?? []).join("-").slice(-100);
  return reply
    .type(`${type}; charset=utf-8`)
    .header("content-disposition", `attachment; filename="${name}.${extension}"`);
}
