// A plugin for Rolldown and Vitest: `import instantiate from "./loops.as.ts?wasm"` compiles AssemblyScript.
import path from "node:path";

const SUFFIX = "?wasm";
/** No collector and no checks: the modules lay their memory out themselves. `--debug` keeps names for profiles. */
const FLAGS = "--optimizeLevel 3 --shrinkLevel 0 --noAssert --runtime stub --enable simd --use abort= --debug".split(
  " ",
);

async function compile(file) {
  const { main } = await import("assemblyscript/asc");
  let binary;
  const writeFile = (_, contents) => {
    binary = contents;
  };
  const paths = [path.basename(file), "--baseDir", path.dirname(file), "--outFile", "module.wasm"];
  const { error, stderr } = await main([...paths, ...FLAGS], { writeFile });
  if (error) throw new Error(`${file} does not compile:\n${stderr}`);
  return Buffer.from(binary);
}

export const assemblyScript = {
  name: "assemblyscript",
  enforce: "pre",
  resolveId: (source, importer) =>
    source.endsWith(SUFFIX) && source.startsWith(".") ? path.resolve(path.dirname(importer), source) : null,
  async load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const binary = await compile(id.slice(0, -SUFFIX.length));
    const code = `let compiled;
export default function instantiate() {
  compiled ??= new WebAssembly.Module(Buffer.from("${binary.toString("base64")}", "base64"));
  return new WebAssembly.Instance(compiled).exports;
}`;
    return { code, moduleType: "js" };
  },
};
