// The rules' code is loaded only with --rules, since checking their examples takes the whole scanner.
import type { Rules } from "../rules/schema.ts";
import { printMessage } from "./terminal.ts";

export async function rulesOf({ rules }: { rules?: string }): Promise<Rules | undefined> {
  return rules ? (await import("../rules/rules-file.ts")).readRules(rules) : undefined;
}

export async function followRules(file: string, server: { useRules(rules: Rules): void }): Promise<void> {
  const { watchRules } = await import("../rules/rules-file.ts");
  const onRules = (rules: Rules): void => {
    server.useRules(rules);
    printMessage(`${file} has changed. Stored incidents are being read again with its rules.`);
  };
  watchRules(file, onRules, (mistakes) => printMessage(`${mistakes}\nThe rules from before this change stay in use.`));
}
