import { Command, InvalidArgumentError, Option } from "commander";
import { variableOf } from "../limits.ts";
import { VERSION } from "../version.ts";
import { addCorrectionOptions, checkedZone } from "./correction-options.ts";
import { addLimitOptions, IMPORT_LIMITS, SERVER_LIMITS } from "./limit-options.ts";
import { addRedactOptions } from "./redact-options.ts";
import { addCollect, addPull } from "./source-commands.ts";

const PATHS_HELP = "files, folders and archives, or - for standard input";

const AFTER_HELP = `
Examples:
  klogline kubelet.log must-gather.tar.gz
  kubectl logs -n shop cart-0 | klogline -
  klogline collect -n shop --open
  klogline report --fail-on-findings ./kind-logs
  klogline upload /var/log/pods --server https://klogline.example.com

Exit status: 0 done, 1 findings (with --fail-on-findings), 2 bad usage or input, 3 a fault of the machine or server.`;

/** Each command's code is loaded when it runs, so that a report does not wait for the server's libraries. */
export function createProgram(): Command {
  const program = new Command("klogline")
    .description("Reads raw Kubernetes logs, puts them on one timeline and says what broke.")
    .version(VERSION)
    .addHelpText("after", AFTER_HELP)
    .exitOverride();
  for (const add of [addOpen, addServe, addReport, addEntries, addUpload, addCollectAndOpen, addPull, addRules])
    add(program);
  return program;
}

function addOpen(program: Command): void {
  const command = program
    .command("open", { isDefault: true })
    .description("import logs, serve them and open the browser; the default command")
    .argument("[path...]", PATHS_HELP)
    .option("--title <text>", "the incident's title")
    .option("--no-browser", "only print the link")
    .action(async (paths, options) => {
      if (paths.length === 0) program.help({ error: true });
      await (await import("./open.ts")).open(paths, options);
    });
  addServerOptions(command);
  addCorrectionOptions(command);
  addLimitOptions(command, SERVER_LIMITS);
}

function addServe(program: Command): void {
  const command = program
    .command("serve")
    .description("serve the web app and the API")
    .action(async (options) => {
      await (await import("./serve.ts")).serve(options);
    });
  addServerOptions(command);
  addLimitOptions(command, SERVER_LIMITS);
}

function addReport(program: Command): void {
  const command = program
    .command("report")
    .description("print what broke, as Markdown, and leave nothing behind")
    .argument("<path...>", PATHS_HELP)
    .addOption(new Option("--json", "print JSON").conflicts("html"))
    .option("--html", "print one self-contained page")
    .option("--title <text>", "the report's title")
    .addOption(rulesOption())
    .option("--display-zone <zone>", "the zone to show times in", checkedZone, "UTC")
    .option(
      "--baseline <path>",
      "a good run's logs, to say what differs from; can be repeated",
      (path, earlier: string[] = []) => [...earlier, path],
    )
    .option("--fail-on-findings", "exit with status 1 if there is a finding; with --baseline, a new one")
    .action(async (paths, options) => (await import("./report.ts")).report(paths, options));
  addRedactOptions(command);
  addCorrectionOptions(command);
  addLimitOptions(command, IMPORT_LIMITS);
}

function addEntries(program: Command): void {
  const command = program
    .command("entries")
    .description("print every entry as a line of JSON, in order of time")
    .argument("<path...>", PATHS_HELP)
    .action(async (paths, options) => (await import("./entries.ts")).entries(paths, options));
  addRedactOptions(command);
  addCorrectionOptions(command);
  addLimitOptions(command, IMPORT_LIMITS);
}

function addUpload(program: Command): void {
  const server = setting("--server <url>", "the server's address").argParser(parseOrigin).makeOptionMandatory();
  const command = program
    .command("upload")
    .description("send logs to a server, wait for their import and print the link")
    .argument("<path...>", PATHS_HELP)
    .addOption(server)
    .option("--title <text>", "the incident's title")
    .option("--fail-on-findings", "exit with status 1 if there is a finding")
    .addHelpText("after", "\nSet KLOGLINE_TOKEN to the server's token, if it has one.")
    .action(async (paths, options) => (await import("./upload.ts")).upload(paths, options));
  addRedactOptions(command);
  addCorrectionOptions(command);
  addLimitOptions(command, IMPORT_LIMITS);
}

function addCollectAndOpen(program: Command): void {
  const command = addCollect(program).optionsGroup("With --open:");
  addServerOptions(command);
  addLimitOptions(command, SERVER_LIMITS);
}

function addRules(program: Command): void {
  program
    .command("rules")
    .description("check a file of your own rules")
    .argument("[file]", "the file that --rules would name")
    .option("--schema", "print the file's JSON Schema, for editors")
    .action(async (file, options) => (await import("./rules.ts")).rules(file, options));
}

function rulesOption(): Option {
  return setting("--rules <file>", "a YAML file of your own failures and noise");
}

function addServerOptions(command: Command): void {
  command
    .addOption(setting("--port <n>", "the port to listen on; 0 takes a free one").argParser(parsePort).default(7480))
    .addOption(setting("--host <address>", "the address to listen on").argParser(parseHost).default("127.0.0.1"))
    .addOption(setting("--data-dir <folder>", "where incidents are kept; your user's data folder unless given"))
    .addOption(setting("--public-url <url>", "the address of a reverse proxy in front").argParser(parseOrigin))
    .addOption(rulesOption())
    .addOption(setting("--sources <file>", "a YAML file of the OpenSearch, Elasticsearch and Loki sources to offer"))
    .addHelpText(
      "after",
      "\nWith KLOGLINE_TOKEN, with --public-url or on any address but loopback, a token is needed.",
    );
}

/** An option with a twin in the environment. */
function setting(flags: string, description: string): Option {
  return new Option(flags, description).env(variableOf(flags.split(" ")[0]!));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Expected a port from 0 to 65535.");
}

function parseHost(text: string): string {
  if (text.trim()) return text.trim().replace(/^\[(.*)\]$/, "$1");
  throw new InvalidArgumentError("Expected an address, such as 127.0.0.1 or 0.0.0.0.");
}

function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError("Expected an address with no path, such as https://klogline.example.com.");
}
