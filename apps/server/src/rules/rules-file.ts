import { createHash } from "node:crypto";
import { readFileSync, statSync, watchFile } from "node:fs";
import { Block } from "@klogline/parser/scan/documents/structured/block";
import { Anchors, parseYaml } from "@klogline/parser/scan/documents/structured/yaml-value";
import { load, YAMLException } from "js-yaml";
import { z } from "zod";
import { messageOf } from "../faults.ts";
import { ProblemError } from "../problem.ts";
import { type Mistake, mistakesIn } from "./mistakes.ts";
import { type Rules, RulesFile } from "./schema.ts";

const MOST_BYTES = 1 << 20;
const POLL_MS = 1000;

function refusal(message: string): ProblemError {
  return new ProblemError(400, "bad-rules", message);
}

function textOf(file: string): string {
  try {
    if (statSync(file).size > MOST_BYTES) throw new Error("it is larger than 1 MiB");
    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw refusal(`Cannot read the rules in ${file}: ${messageOf(error)}`);
  }
}

function parsed(file: string, text: string): unknown {
  try {
    return /^\s*[^\s#]/m.test(text) ? load(text) : {};
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw refusal(`${file}:${(error.mark?.line ?? 0) + 1}: ${error.reason}`);
  }
}

function describe(file: string, text: string, mistakes: Mistake[]): string {
  const lines = text.split("\n").map((_, row) => row + 1);
  const top = new Block(1);
  parseYaml(text, lines, new Anchors(), top);
  const described = mistakes.map(({ path, message }) => {
    const { line } = path.reduce((block: Block, step) => block.field(step as string | number), top);
    return `${file}:${line}: ${z.core.toDotPath(path) || "the file"}: ${message}`;
  });
  return described.join("\n");
}

function mistakeOf(issue: z.core.$ZodIssue): Mistake {
  if (issue.code !== "unrecognized_keys") return issue;
  return { path: [...issue.path, issue.keys[0]!], message: "there is no such setting" };
}

/** Throws a ProblemError that gives the file, line and cause of each mistake. */
export function readRules(file: string): Rules {
  const text = textOf(file);
  const { data, error } = RulesFile.safeParse(parsed(file, text), {
    error: ({ input }) => (input === undefined ? "it is missing" : undefined),
  });
  const mistakes = error ? error.issues.map(mistakeOf) : mistakesIn(data);
  if (error || mistakes.length > 0) throw refusal(describe(file, text, mistakes));
  return {
    ...data,
    fingerprint: createHash("sha256")
      .update(JSON.stringify([data.failures, data.noise]))
      .digest("hex")
      .slice(0, 16),
  };
}

/** Reads the file again whenever it changes. It is polled, since editors and ConfigMaps replace it by a rename. */
export function watchRules(file: string, onRules: (rules: Rules) => void, onMistake: (text: string) => void): void {
  const reread = (): void => {
    try {
      onRules(readRules(file));
    } catch (error) {
      onMistake(messageOf(error));
    }
  };
  watchFile(file, { interval: POLL_MS, persistent: false }, reread);
}
