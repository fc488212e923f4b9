import cookie from "@fastify/cookie";
import rateLimit from "@fastify/rate-limit";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { isLoopback } from "../addresses.ts";
import { ProblemError } from "../problem.ts";
import type { AccessSettings, App, Context } from "./context.ts";
import { isSameSecret, SESSION_COOKIE, SESSION_S, Sessions } from "./sessions.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** The route needs no token. A route that does not say so needs one. */
    open?: boolean;
  }
}

export const OPEN = { open: true };

const FAILED_ATTEMPTS_A_MINUTE = 10;
const FORWARDING_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip)$/;

/** Guards every route, and adds those that sign in and out. */
export async function addAccess(app: App, { access, endedSessions }: Context): Promise<void> {
  await app.register(cookie);
  await app.register(rateLimit, { global: false });
  const attempts = app.createRateLimit({ max: FAILED_ATTEMPTS_A_MINUTE, timeWindow: 60_000 });
  const { token } = access;
  const sessions = token === undefined ? undefined : new Sessions(token, endedSessions);

  /** The right token waits too once an address has failed too often, or guessing would be no slower. */
  async function checkToken(given: string, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const isRight = token === undefined || isSameSecret(given, token);
    const state = await attempts(request, { increment: !isRight });
    if (!state.isAllowed && state.isExceeded) {
      reply.header("retry-after", state.ttlInSeconds);
      throw new ProblemError(429, "too-many-attempts", `Too many wrong tokens. Try again in ${state.ttlInSeconds} s.`);
    }
    if (!isRight) throw new ProblemError(401, "token-wrong", "That is not this server's token.");
  }

  app.addHook("onRequest", async (request, reply) => {
    if (!sessions) checkLocal(request);
    checkOrigin(request, access);
    if (!sessions || request.routeOptions.config.open) return;
    if (sessions.isLive(request.cookies[SESSION_COOKIE])) return;
    const bearer = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
    if (bearer !== undefined) return checkToken(bearer, request, reply);
    throw new ProblemError(
      401,
      "token-required",
      "This server needs its token: sign in, or send it as a bearer token.",
    );
  });

  const secure = access.publicUrl?.startsWith("https:") ?? false;
  const cookieOptions = { path: "/", httpOnly: true, sameSite: "strict", secure } as const;
  const response = { 204: z.undefined() };
  const body = z.object({ token: z.string().trim().max(1000) });

  app.post(
    "/api/session",
    { config: OPEN, schema: { summary: "Sign in, which sets a cookie", body, response } },
    async (request, reply) => {
      await checkToken(request.body.token, request, reply);
      if (sessions) reply.setCookie(SESSION_COOKIE, sessions.start(), { ...cookieOptions, maxAge: SESSION_S });
      return reply.code(204).send();
    },
  );
  app.delete("/api/session", { config: OPEN, schema: { summary: "Sign out", response } }, (request, reply) => {
    sessions?.end(request.cookies[SESSION_COOKIE]);
    return reply.clearCookie(SESSION_COOKIE, cookieOptions).code(204).send();
  });
}

/** Without a token, neither a proxy nor a foreign name that resolves to this machine may pass for its user. */
function checkLocal({ headers }: FastifyRequest): void {
  if (Object.keys(headers).some((name) => FORWARDING_HEADER.test(name))) {
    const message = "This request came through a proxy. To serve behind one, start klogline with --public-url.";
    throw new ProblemError(403, "forwarded-request", message);
  }
  if (!isLoopback((headers.host ?? "").replace(/:\d+$/, ""))) {
    const message = "This server answers only as localhost. To serve under another name, start it with --public-url.";
    throw new ProblemError(403, "foreign-host", message);
  }
}

/** Another site may link to a page, but may not call the API from a visitor's browser. */
function checkOrigin({ headers, routeOptions }: FastifyRequest, access: AccessSettings): void {
  const { origin, host, "sec-fetch-site": site } = headers;
  if (site === "same-origin") return;
  const isOwn = origin === undefined || origin === access.publicUrl || origin === `http://${host}`;
  const isEmbedded = site !== undefined && site !== "none" && headers["sec-fetch-dest"] !== "document";
  if (isOwn && !(isEmbedded && routeOptions.url?.startsWith("/api/"))) return;
  const message = "This request came from another site's page. Behind a proxy, check --public-url.";
  throw new ProblemError(403, "foreign-origin", message);
}
