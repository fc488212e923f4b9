import { z } from "zod";
import { ProblemError } from "../problem.ts";
import { readRules } from "../rules/rules-file.ts";
import { RulesFile } from "../rules/schema.ts";
import { print } from "./terminal.ts";

/** `klogline rules`: checks a file, or prints the schema. */
export async function rules(file: string | undefined, options: { schema?: boolean }): Promise<void> {
  if (options.schema) {
    return print(`${JSON.stringify(z.toJSONSchema(RulesFile, { io: "input", target: "draft-7" }), null, 2)}\n`);
  }
  if (file === undefined) throw new ProblemError(400, "bad-rules", "Name a file to check, or give --schema.");
  const { failures, noise } = readRules(file);
  await print(`${file}: no mistakes. Rules for failures: ${failures.length}. For noise: ${noise.length}.\n`);
}
