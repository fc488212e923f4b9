/** An AssemblyScript file, which assemblyscript.js compiles to WebAssembly. Each instance has a memory of its own. */
declare module "*.as.ts?wasm" {
  export default function instantiate<Exports>(): Exports & {
    memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  };
}

/** For the files that are compiled as both languages. */
type i32 = number;
