import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type RequestListener } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Certificate } from "./certificate.ts";

export interface Call {
  method: string;
  route: string;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface Answer {
  status: number;
  headers?: Record<string, string>;
  body: string;
}

export type Handler = (call: Call, forward: (call: Call) => Promise<Answer>) => Promise<Answer> | Answer;

/** Stands in front of an engine, so that a test can act between two requests, or change one. */
export async function startGateway(
  upstream: string,
  handle: Handler,
  tls?: Certificate,
): Promise<{ url: string; stop(): void }> {
  const headers = { "content-type": "application/json" };
  async function forward({ method, route, body }: Call): Promise<Answer> {
    const response = await fetch(upstream + route, { method, headers, body: body || undefined });
    return { status: response.status, body: await response.text() };
  }
  const listener: RequestListener = async (request, response) => {
    const call = { method: request.method!, route: request.url!, headers: request.headers, body: await text(request) };
    const answer = await handle(call, forward);
    response.writeHead(answer.status, { ...headers, ...answer.headers }).end(answer.body);
  };
  const server = (tls ? createTlsServer(tls, listener) : createServer(listener)).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `${tls ? "https" : "http"}://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
