import type { AddressInfo } from "node:net";
import { isLoopback } from "./addresses.ts";
import { codeOf, messageOf } from "./faults.ts";
import { ExpectedFindings } from "./incidents/expected.ts";
import { History } from "./incidents/history.ts";
import { Incidents } from "./incidents/incidents.ts";
import { Notes } from "./incidents/notes.ts";
import { Pulls } from "./incidents/pulls.ts";
import { Redactions } from "./incidents/redactions.ts";
import { SavedTimes } from "./incidents/saved-times.ts";
import { Shares } from "./incidents/shares.ts";
import type { Limits } from "./limits.ts";
import { ProblemError } from "./problem.ts";
import { buildApp } from "./routes/app.ts";
import type { App } from "./routes/context.ts";
import type { Rules } from "./rules/schema.ts";
import type { SourceSettings } from "./sources/settings.ts";
import { openCatalogue } from "./store/catalogue/catalogue.ts";
import { DataFolder } from "./store/data-folder.ts";
import { newToken } from "./store/ids.ts";

export interface ServerSettings {
  host: string;
  port: number;
  dataDir: string;
  publicUrl: string | undefined;
  token: string | undefined;
  limits: Limits;
  rules: Rules | undefined;
  sources: Map<string, SourceSettings>;
}

export interface RunningServer {
  /** Where this machine reaches it. */
  url: string;
  /** Made up because the server can be reached from elsewhere and was given none. */
  generatedToken: string | undefined;
  useRules(rules: Rules): void;
  close(): Promise<void>;
}

/** How long requests in progress get to finish when the server stops. */
const GRACE_MS = 5000;

export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const { publicUrl, limits } = settings;
  const localOnly = isLoopback(settings.host) && publicUrl === undefined;
  const generatedToken = localOnly || settings.token !== undefined ? undefined : newToken();
  const access = { token: settings.token ?? generatedToken, publicUrl, localOnly };

  const closers: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const closeOne of closers.splice(0).reverse()) await closeOne();
  };
  try {
    const folder = new DataFolder(settings.dataDir);
    closers.push(() => folder.release());
    const catalogue = folder.withReserve(() => openCatalogue(folder.cataloguePath));
    closers.push(() => catalogue.close());
    const incidents = new Incidents(catalogue, folder, limits, settings.rules);
    closers.push(() => incidents.close());
    const savedTimes = new SavedTimes(catalogue, incidents);
    const notes = new Notes(catalogue.notes, incidents, savedTimes);
    const redactions = new Redactions(catalogue, folder, incidents, savedTimes);
    closers.push(() => redactions.close());
    const shares = new Shares(catalogue, incidents, redactions, savedTimes);
    const pulls = new Pulls(settings.sources, catalogue.pulls, incidents);
    closers.push(() => pulls.close());
    const { endedSessions } = catalogue;
    const app = await buildApp({
      incidents,
      notes,
      expected: new ExpectedFindings(catalogue.expected, incidents),
      history: new History(catalogue),
      shares,
      redactions,
      savedTimes,
      pulls,
      endedSessions,
      access,
      limits,
    });
    closers.push(() => stopListening(app));

    incidents.resume();
    const url = await listen(app, settings);
    folder.announce({ url, token: generatedToken });
    return { url, generatedToken, close, useRules: (rules) => incidents.useRules(rules) };
  } catch (error) {
    await close();
    throw error;
  }
}

async function listen(app: App, { host, port }: ServerSettings): Promise<string> {
  await app.ready();
  try {
    await app.listen({ host, port });
  } catch (error) {
    const message =
      codeOf(error) === "EADDRINUSE"
        ? `Port ${port} on ${host} is taken by another program. Choose another with --port or KLOGLINE_PORT.`
        : `Cannot listen on ${host}, port ${port}: ${messageOf(error)}`;
    throw new ProblemError(503, "cannot-listen", message);
  }
  const { address, family, port: boundPort } = app.server.address() as AddressInfo;
  if (address === "0.0.0.0" || address === "::") return `http://127.0.0.1:${boundPort}`;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${boundPort}`;
}

async function stopListening(app: App): Promise<void> {
  const deadline = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
  await app.close();
  clearTimeout(deadline);
}
