import type { RedactionOptions } from "@klogline/parser/model/api/shares";
import { type Command, Option } from "commander";

export interface RedactOptions {
  redact?: boolean;
  redactKeep?: string[];
  redactTerm?: string[];
}

export function addRedactOptions(command: Command): void {
  const repeatable = (flags: string, help: string): Option =>
    new Option(flags, help).argParser((value, earlier: string[] = []) => [...earlier, value]).implies({ redact: true });
  command
    .optionsGroup("Redaction, which is best effort: read the result before you pass it on:")
    .option("--redact", "remove credentials, and give addresses and names pseudonyms")
    .addOption(
      repeatable(
        "--redact-keep <category>",
        "leave credentials, emails, ips, nodes, namespaces, workloads, pods or users",
      ),
    )
    .addOption(repeatable("--redact-term <text>", "also replace this text, in any case"));
}

/** Loads the schemas only when they are needed, since they slow every start. */
export async function redactionOf({
  redact,
  redactKeep,
  redactTerm,
}: RedactOptions): Promise<RedactionOptions | undefined> {
  if (!redact) return undefined;
  const { redactionOptionsOf } = await import("../redaction/options.ts");
  return redactionOptionsOf({ redact, keep: redactKeep, term: redactTerm });
}
