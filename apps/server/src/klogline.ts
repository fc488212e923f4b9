#!/usr/bin/env node
import { CommanderError } from "commander";
import { EXIT } from "./cli/exit.ts";
import { createProgram } from "./cli/program.ts";
import { printMessage } from "./cli/terminal.ts";
import { codeOf, problemOf } from "./faults.ts";

function statusAfter(error: unknown): number {
  // Commander has printed its own message, the help or the version.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.badInput;
  const { statusCode, message } = problemOf(error);
  printMessage(`klogline: ${message}`);
  return statusCode < 500 ? EXIT.badInput : EXIT.fault;
}

// A reader such as `head` may leave once it has enough, which is no failure.
process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? process.exitCode : statusAfter(error)));

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = statusAfter(error);
}
