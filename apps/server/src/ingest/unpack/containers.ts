import type { Decompress, Extract } from "./decoding.ts";

export type Container = { name: string; offset: number; magic: number[] } & (
  | { decompressor(): Promise<Decompress> }
  | { extractor(): Promise<Extract> }
  | { unsupported: true }
);

const XZ_MAGIC = [0xfd, 0x37, 0x7a, 0x58, 0x5a, 0];

/** By their first bytes, never by name. Each library is loaded when it is first needed. */
const CONTAINERS: Container[] = [
  { name: "gzip", offset: 0, magic: [0x1f, 0x8b, 8], decompressor: async () => (await import("./gzip.ts")).gunzip },
  { name: "xz and a SHA-256 check", offset: 0, magic: [...XZ_MAGIC, 0, 10], unsupported: true },
  { name: "xz", offset: 0, magic: XZ_MAGIC, decompressor: async () => (await import("./xz.ts")).unxz },
  { name: "zstd", offset: 0, magic: [0x28, 0xb5, 0x2f, 0xfd], decompressor: loadZstd },
  // pzstd starts with a frame that decoders skip.
  { name: "zstd", offset: 0, magic: [0x50, 0x2a, 0x4d, 0x18], decompressor: loadZstd },
  { name: "zip", offset: 0, magic: [0x50, 0x4b, 3, 4], extractor: loadZip },
  // One with no members has only its end.
  { name: "zip", offset: 0, magic: [0x50, 0x4b, 5, 6], extractor: loadZip },
  { name: "tar", offset: 257, magic: [...Buffer.from("ustar\0")], extractor: loadTar },
  { name: "tar", offset: 257, magic: [...Buffer.from("ustar  \0")], extractor: loadTar },
  { name: "bzip2", offset: 4, magic: [0x31, 0x41, 0x59, 0x26, 0x53, 0x59], decompressor: loadBzip2 },
  { name: "7z", offset: 0, magic: [0x37, 0x7a, 0xbc, 0xaf, 0x27, 0x1c], unsupported: true },
  { name: "rar", offset: 0, magic: [0x52, 0x61, 0x72, 0x21, 0x1a, 7], unsupported: true },
  { name: "lz4", offset: 0, magic: [4, 0x22, 0x4d, 0x18], unsupported: true },
];

async function loadZip(): Promise<Extract> {
  return (await import("./zip.ts")).unzip;
}

async function loadZstd(): Promise<Decompress> {
  return (await import("./zstd.ts")).unzstd;
}

async function loadBzip2(): Promise<Decompress> {
  return (await import("./bzip2.ts")).bunzip2;
}

async function loadTar(): Promise<Extract> {
  return (await import("./tar.ts")).untar;
}

export const HEAD_BYTES = 512;

export function containerOf(head: Uint8Array): Container | undefined {
  return CONTAINERS.find(({ offset, magic }) => magic.every((byte, at) => head[offset + at] === byte));
}
