import { DAY_US, SECOND_US } from "@klogline/parser/model/time";
import { type Command, InvalidArgumentError, Option } from "commander";
import { ROLES } from "../sources/roles.ts";
import { STANDARD_MAX_LINES } from "../sources/settings.ts";
import { parseCount, parseSize } from "./limit-options.ts";
import { durationUsOf, isoTimeOf } from "./times.ts";

const LOGIN_HELP = `
A login comes from the environment: KLOGLINE_SOURCE_USER with KLOGLINE_SOURCE_PASSWORD, or KLOGLINE_SOURCE_TOKEN, or
KLOGLINE_SOURCE_API_KEY. With _FILE at its end, each of the last three names a file that holds the value.`;

/** The caller adds the server's options, which `--open` needs. */
export function addCollect(program: Command): Command {
  const valued = (flags: string, help: string, parse: (text: string) => number, standard: string): Option =>
    new Option(flags, help).argParser(parse).default(parse(standard), standard);
  return program
    .command("collect")
    .description("run kubectl to put a live cluster's objects, Events and logs into one archive")
    .option("-n, --namespace <name>", "only this namespace; can be repeated", parseNamespace)
    .addOption(valued("--since <duration>", "how far back to read running containers' logs", parseSeconds, "1h"))
    .option("--context <name>", "the kubeconfig's context")
    .option("--kubeconfig <file>", "the kubeconfig; kubectl's own unless given")
    .option("-o, --output <file>", "the archive to write; cluster-TIME.tar.gz unless given")
    .addOption(valued("--max-size <size>", "stop at this size, before compression", parseSize, "500MiB"))
    .addOption(valued("--timeout <duration>", "stop after this long, and keep what there is", parseSeconds, "5m"))
    .option("--open", "then import it, serve it and open the browser")
    .option("--no-browser", "with --open, only print the link")
    .action(async (options) => (await import("./collect.ts")).collectToFile(options));
}

export function addPull(program: Command): void {
  const pull = program.command("pull").description("fetch logs from OpenSearch, Elasticsearch or Loki into a file");
  const opensearch = pull
    .command("opensearch")
    .alias("elasticsearch")
    .description("fetch from OpenSearch or Elasticsearch")
    .requiredOption("--index <pattern>", "the indices to read, such as 'logs-*'");
  const loki = pull
    .command("loki")
    .description("fetch from Loki")
    .requiredOption("--selector <selector>", `the streams to read, such as '{cluster="a"}'`);
  for (const command of [opensearch, loki]) {
    command
      .argument("<url>", "the engine's address")
      .requiredOption(
        "--from <time>",
        "such as 2025-03-14T09:30:00Z or now-1h; UTC unless it names an offset",
        parseTime,
      )
      .requiredOption("--to <time>", "the end of the range, which is left out; also now", parseTime)
      .option("-n, --namespace <name>", "only this namespace; can be repeated", repeated)
      .option("--node <name>", "only this node; can be repeated", repeated)
      .option("--pod <name>", "only this pod; can be repeated", repeated)
      .option("--sweep", "fetch only known failures and the lines around them, from a range of any size")
      .requiredOption("-o, --output <file>", "the file to write, for `klogline open` or `report`")
      .option("--field <role=name>", `the field or label for one of: ${ROLES.join(", ")}`, parseField)
      .addOption(new Option("--tenant <name>", "the tenant to read as").env("KLOGLINE_SOURCE_TENANT"))
      .addOption(new Option("--ca-file <file>", "a private CA's certificate, in PEM").env("KLOGLINE_SOURCE_CA_FILE"))
      .addOption(
        new Option("--max-lines <n>", "refuse a larger slice")
          .env("KLOGLINE_MAX_LINES")
          .argParser(parseCount)
          .default(STANDARD_MAX_LINES),
      )
      .addHelpText("after", LOGIN_HELP)
      .action(async (url, options) => (await import("./pull.ts")).pullToFile(url, options));
  }
}

function repeated(name: string, earlier: string[] = []): string[] {
  if (name === "") throw new InvalidArgumentError("Expected a name.");
  return [...earlier, name];
}

function parseNamespace(name: string, earlier: string[] = []): string[] {
  if (/^[a-z\d][a-z\d-]{0,62}$/.test(name)) return [...earlier, name];
  throw new InvalidArgumentError("Expected one namespace's name. For several, repeat -n.");
}

function parseSeconds(text: string): number {
  const durationUs = durationUsOf(text) ?? 0;
  // A timer cannot wait much longer.
  if (durationUs > 0 && durationUs <= 24 * DAY_US) return Math.ceil(durationUs / SECOND_US);
  throw new InvalidArgumentError("Expected a duration of at most 24d, such as 90s, 15m or 2h.");
}

function parseTime(text: string): string {
  const agoUs = text === "now" ? 0 : durationUsOf(/^now-(\d.*)/.exec(text)?.[1] ?? "");
  const time =
    agoUs === undefined
      ? isoTimeOf(text.replace(/^[\d-]{10}$/, "$& 00:00"))
      : new Date(Math.max(Date.now() - agoUs / 1000, 0)).toISOString();
  if (time) return time;
  throw new InvalidArgumentError("Expected a time such as 2025-03-14T09:30:00Z, now-1h or now.");
}

function parseField(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, role = "", name] = /^(\w+)=(.+)$/.exec(text) ?? [];
  if (name && ROLES.some((known) => known === role)) return { ...earlier, [role]: name };
  throw new InvalidArgumentError(`Expected ROLE=NAME, where ROLE is one of ${ROLES.join(", ")}.`);
}
