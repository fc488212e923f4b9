import staticFiles from "@fastify/static";
import { distPath } from "../dist-path.ts";
import { ProblemError } from "../problem.ts";
import { OPEN } from "./access.ts";
import type { App } from "./context.ts";

const PAGES = ["/", "/sign-in", "/incidents/:id", "/s/:token", "/sources/:name"];

/** The web app. It holds no data, so it needs no token. */
export function addPages(app: App): void {
  app.register(async (scope) => {
    scope.addHook("onRoute", (route) => {
      route.config = { ...route.config, ...OPEN };
      route.schema = { hide: true };
    });
    const root = distPath("web");
    await scope.register(staticFiles, { root, index: false, cacheControl: false, suppressWarning: true });
    scope.addHook("onSend", async (request, reply) => {
      // An asset's name changes with its content.
      const isAsset = request.url.startsWith("/assets/") && reply.statusCode < 400;
      reply.header("cache-control", isAsset ? "public, max-age=31536000, immutable" : "no-cache");
    });
    for (const page of PAGES) scope.get(page, (_, reply) => reply.sendFile("index.html"));
    scope.setNotFoundHandler(({ url, headers }, reply) => {
      // The web app tells a person that there is no such page, and offers a way on.
      if (headers.accept?.includes("text/html") && !url.startsWith("/api/"))
        return reply.code(404).sendFile("index.html");
      throw new ProblemError(
        404,
        "no-such-route",
        "There is nothing at this address. /api/openapi.json lists the routes.",
      );
    });
  });
}
