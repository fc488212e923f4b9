import { readdirSync, readFileSync, statSync } from "node:fs";

const ROOT = new URL("../scan/", import.meta.url);

/** Every sample file of every format, by its path under scan/. */
export const SAMPLES = readdirSync(ROOT, { recursive: true, encoding: "utf8" })
  .filter((path) => /(?:^|[\\/])samples[\\/]/.test(path) && statSync(new URL(path, ROOT)).isFile())
  .sort()
  .map((path) => ({ path, text: readFileSync(new URL(path, ROOT), "utf8") }));
