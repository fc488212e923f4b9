import openInBrowser from "open";
import { codeOf } from "../faults.ts";
import type { RunningServer } from "../server.ts";
import { announcedAddress, type ServerAddress } from "../store/data-folder.ts";
import { Client, givenToken } from "./client.ts";
import { type CorrectionOptions, correctionsOf } from "./correction-options.ts";
import { withTemporaryFolder } from "./exit.ts";
import { inputsOf } from "./paths.ts";
import { dataDirOf, type ServeOptions, serve } from "./serve.ts";
import { print, printMessage } from "./terminal.ts";
import { printOutcome } from "./upload.ts";

export interface OpenOptions extends ServeOptions, CorrectionOptions {
  title?: string;
  browser: boolean;
}

/** Uploads to the data folder's server, which it starts unless one is running. */
export async function open(paths: string[], options: OpenOptions): Promise<void> {
  let own: RunningServer | undefined;
  try {
    const { client, id, url } = await withTemporaryFolder(async (folder) => {
      const inputs = await inputsOf(paths, folder, options);
      const address = await serve(options).then(
        (server) => {
          own = server;
          return { url: server.url, token: server.generatedToken };
        },
        (error) => runningAddress(options, error),
      );
      const client = new Client(address.url, address.token ?? givenToken());
      const id = await client.upload(inputs, { title: options.title, corrections: correctionsOf(options, inputs) });
      return { client, id, url: `${options.publicUrl ?? address.url}/incidents/${id}` };
    });
    await print(`${url}\n`);
    // The link is printed, so a machine with no browser loses nothing.
    if (options.browser) openInBrowser(url).catch(() => {});
    printOutcome(await client.imported(id));
    if (own) printMessage("Press Ctrl-C to stop the server. The incident is kept.");
  } catch (error) {
    await own?.close();
    throw error;
  }
}

function runningAddress(options: ServeOptions, refusal: unknown): ServerAddress {
  const address = codeOf(refusal) === "data-folder-in-use" ? announcedAddress(dataDirOf(options)) : undefined;
  if (!address) throw refusal;
  printMessage(
    `Handing the logs to the server at ${address.url}${options.rules ? ", which keeps to its own --rules" : ""}`,
  );
  return address;
}
