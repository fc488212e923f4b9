import { Command, Option } from "commander";
import { VERSION } from "../version.ts";
import { addCorrectionOptions, checkedZone } from "./correction-options.ts";
import { addLimitOptions, IMPORT_LIMITS } from "./limit-options.ts";

const PATHS_HELP = "files, folders and archives, or - for standard input";

const AFTER_HELP = `
Examples:
  klogline kubelet.log must-gather.tar.gz
  kubectl logs -n shop cart-0 | klogline -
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
  addReport(program);
  addEntries(program);
  return program;
}

function addReport(program: Command): void {
  const command = program
    .command("report")
    .description("print what broke, as Markdown, and leave nothing behind")
    .argument("<path...>", PATHS_HELP)
    .addOption(new Option("--json", "print JSON").conflicts("html"))
    .option("--html", "print one self-contained page")
    .option("--title <text>", "the report's title")
    .option("--display-zone <zone>", "the zone to show times in", checkedZone, "UTC")
    .option("--fail-on-findings", "exit with status 1 if there is a finding")
    .action(async (paths, options) => (await import("./report.ts")).report(paths, options));
  addCorrectionOptions(command);
  addLimitOptions(command, IMPORT_LIMITS);
}

function addEntries(program: Command): void {
  const command = program
    .command("entries")
    .description("print every entry as a line of JSON, in order of time")
    .argument("<path...>", PATHS_HELP)
    .action(async (paths, options) => (await import("./entries.ts")).entries(paths, options));
  addCorrectionOptions(command);
  addLimitOptions(command, IMPORT_LIMITS);
}
