// A plugin for Rolldown and Vitest: `import instantiate from "./loops.as.ts?wasm"` compiles AssemblyScript.
import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

const SUFFIX = "?wasm";
/** No collector and no checks: the modules lay their memory out themselves. `--debug` keeps names for profiles. */
const FLAGS = "--optimizeLevel 3 --shrinkLevel 0 --noAssert --runtime stub --enable simd --use abort= --debug".split(
  " ",
);

const VERSION = createRequire(import.meta.url)("../package.json").devDependencies.assemblyscript;
const CACHE = fileURLToPath(new URL("../node_modules/.cache/assemblyscript", import.meta.url));

const textAt = (file) => (existsSync(file) ? readFileSync(file, "utf8") : null);

/** The module in base64, and the text of each file that the compiler asked for. */
async function compile(file) {
  const { main } = await import("assemblyscript/asc");
  const sources = {};
  let base64;
  const readFile = (name, baseDir) => {
    const source = path.resolve(baseDir, name);
    sources[source] = textAt(source);
    return sources[source];
  };
  const writeFile = (_, contents) => {
    base64 = Buffer.from(contents).toString("base64");
  };
  const paths = [path.basename(file), "--baseDir", path.dirname(file), "--outFile", "module.wasm"];
  const { error, stderr } = await main([...paths, ...FLAGS], { readFile, writeFile });
  if (error) throw new Error(`${file} does not compile:\n${stderr}`);
  return { base64, sources };
}

/** Compiling takes seconds, which every build and every run of one test would otherwise wait for. */
async function compileOnce(file) {
  const key = createHash("sha256").update([file, VERSION, ...FLAGS].join("\n"));
  const cachePath = path.join(CACHE, `${key.digest("hex")}.json`);
  const cached = JSON.parse(textAt(cachePath));
  if (cached && Object.entries(cached.sources).every(([source, text]) => textAt(source) === text)) return cached;
  const compiled = await compile(file);
  mkdirSync(CACHE, { recursive: true });
  const partPath = `${cachePath}.${randomUUID()}`;
  writeFileSync(partPath, JSON.stringify(compiled));
  renameSync(partPath, cachePath);
  return compiled;
}

export const assemblyScript = {
  name: "assemblyscript",
  enforce: "pre",
  resolveId: (source, importer) =>
    source.endsWith(SUFFIX) && source.startsWith(".") ? path.resolve(path.dirname(importer), source) : null,
  async load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const { base64 } = await compileOnce(id.slice(0, -SUFFIX.length));
    const code = `let compiled;
export default function instantiate() {
  compiled ??= new WebAssembly.Module(Buffer.from("${base64}", "base64"));
  return new WebAssembly.Instance(compiled).exports;
}`;
    return { code, moduleType: "js" };
  },
};
