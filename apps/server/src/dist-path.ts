import { fileURLToPath } from "node:url";

const RUNS_FROM_SOURCE = import.meta.url.endsWith(".ts");

/** Where a built file is: a `*.worker.js`, the web app or the sample. Tests run from source, beside a fresh build. */
export function distPath(name: string): string {
  return fileURLToPath(new URL(RUNS_FROM_SOURCE ? `../../../dist/${name}` : name, import.meta.url));
}
