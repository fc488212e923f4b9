import helmet from "@fastify/helmet";
import swagger from "@fastify/swagger";
import { Problem } from "@klogline/parser/model/api/common";
import { ServerInfo } from "@klogline/parser/model/api/incidents";
import Fastify, { type FastifyRequest } from "fastify";
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
  type ZodTypeProvider,
} from "fastify-type-provider-zod";
import { z } from "zod";
import { isPrivate } from "../addresses.ts";
import { type Shared, shareUrl } from "../incidents/shares.ts";
import { VERSION } from "../version.ts";
import { addAccess, OPEN } from "./access.ts";
import { addComparisonRoute } from "./comparison.ts";
import { type App, type Context, originOf } from "./context.ts";
import { sendProblem } from "./errors.ts";
import { addFindingRoutes } from "./findings.ts";
import { addIncidentRoutes, IncidentParams } from "./incidents.ts";
import { addNoteRoutes } from "./notes.ts";
import { addPages } from "./pages.ts";
import { addReadRoutes, type Entrance } from "./reads.ts";
import { addShareRoutes, ShareParams } from "./shares.ts";
import { addSourceRoutes } from "./sources.ts";

const SILENT_CONNECTION_MS = 5 * 60_000;
/** A view with many filters makes a long URL. */
const MAX_HEADER_BYTES = 64 << 10;

export async function buildApp(context: Context): Promise<App> {
  const { access } = context;
  const app = Fastify({
    // Only the word of the nearest proxy is taken for a client's address, and only if it is on a private network.
    trustProxy: access.publicUrl ? (address, hop) => hop === 0 && isPrivate(address) : false,
    connectionTimeout: SILENT_CONNECTION_MS,
    http: { maxHeaderSize: MAX_HEADER_BYTES },
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: sendProblem,
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendProblem);
  acceptEmptyJson(app);

  await addHeaders(app);
  await addOpenApi(app);
  await addAccess(app, context);
  addServerRoutes(app, context);
  addIncidentRoutes(app, context);
  addNoteRoutes(app, context);
  addFindingRoutes(app, context);
  addShareRoutes(app, context);
  addSourceRoutes(app, context);
  addEntrances(app, context);
  addPages(app);
  return app;
}

/** Many clients call every body JSON, also that of a DELETE which has none. */
function acceptEmptyJson(app: App): void {
  const parse = app.getDefaultJsonParser("error", "error");
  app.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, body, done) =>
    body === "" ? done(null) : parse(request, body, done),
  );
}

async function addHeaders(app: App): Promise<void> {
  const self = ["'self'"];
  const none = ["'none'"];
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: none,
        scriptSrc: self,
        // The screen places lanes and rows with style attributes, and its dialogs add style elements.
        styleSrc: [...self, "'unsafe-inline'"],
        imgSrc: [...self, "data:"],
        fontSrc: self,
        connectSrc: self,
        formAction: self,
        baseUri: none,
        frameAncestors: none,
      },
    },
    referrerPolicy: { policy: "no-referrer" },
    // It binds the whole host name, so it is for the proxy that ends TLS to set.
    strictTransportSecurity: false,
  });
  app.addHook("onRequest", async (_, reply) => {
    reply.headers({ "cache-control": "no-store", "x-robots-tag": "noindex" });
  });
}

async function addOpenApi(app: App): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "klogline", version: VERSION },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    },
    transform: (input) => {
      const security = input.route.config?.open ? [] : [{ token: [] }];
      const response = { ...(input.schema?.response ?? { 200: z.string().describe("A file") }), default: Problem };
      return jsonSchemaTransform({ ...input, schema: { ...input.schema, security, response } });
    },
  });
}

function addServerRoutes(app: App, { access, limits }: Context): void {
  const Health = z.object({ status: z.literal("ok") });
  app.get(
    "/api/health",
    { config: OPEN, schema: { summary: "Whether the server is up", response: { 200: Health } } },
    () => ({ status: "ok" as const }),
  );
  app.get("/api/server", { schema: { summary: "How the server is set up", response: { 200: ServerInfo } } }, () => ({
    version: VERSION,
    localOnly: access.localOnly,
    needsToken: access.token !== undefined,
    maxUploadBytes: limits.maxUpload,
  }));
  app.get("/api/openapi.json", { schema: { summary: "This document" } }, () => app.swagger());
}

function addEntrances(app: App, context: Context): void {
  const { incidents, shares, access } = context;
  const byId: Entrance = {
    prefix: "/api/incidents/:id",
    params: IncidentParams,
    open: false,
    enter: (request) => {
      const incident = incidents.find(IncidentParams.parse(request.params).id);
      return { incident, showsNotes: true, pageUrl: `${originOf(request, access)}/incidents/${incident.id}` };
    },
    findBaseline: (_request, id) => incidents.findBaseline(id),
  };
  const sharedBy = (request: FastifyRequest): Shared => shares.open(ShareParams.parse(request.params).token);
  const byToken: Entrance = {
    prefix: "/api/shares/:token",
    params: ShareParams,
    open: true,
    enter: (request) => {
      const { share, incident } = sharedBy(request);
      return { incident, showsNotes: share.notes, pageUrl: shareUrl(originOf(request, access), share.token) };
    },
    findBaseline: (request, id) => shares.baselineOf(sharedBy(request).share, id),
  };
  for (const entrance of [byId, byToken]) {
    addReadRoutes(app, context, entrance);
    addComparisonRoute(app, context, entrance);
  }
}
