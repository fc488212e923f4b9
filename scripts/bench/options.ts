// The benchmark's command line. See docs/performance.md.
import path from "node:path";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string" },
    rounds: { type: "string", default: "5" },
    against: { type: "string" },
    bundle: { type: "string" },
  },
});

function given(name: string): string {
  return path.resolve(process.env.INIT_CWD ?? ".", name);
}

export const ONLY = values.only?.split(",");
export const ROUNDS = Number(values.rounds);
/** A journal, and perhaps one of ten times its size. */
export const JOURNALS = positionals.map(given);
export const BUNDLE = values.bundle && given(values.bundle);

export const COMMAND = path.resolve("dist/klogline.js");
/** This build's command, then that of the checkout to compare it with. */
export const COMMANDS = [COMMAND, ...(values.against ? [path.join(given(values.against), "dist/klogline.js")] : [])];
