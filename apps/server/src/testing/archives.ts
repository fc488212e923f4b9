import { buffer } from "node:stream/consumers";
import { zipSync } from "fflate";
import { pack } from "tar-stream";

/** A member is its content, or `{ linkTo }` for a symbolic link. */
export function tarOf(members) {
  const archive = pack();
  for (const [name, member] of Object.entries(members)) {
    if (member.linkTo) archive.entry({ name, type: "symlink", linkname: member.linkTo });
    else archive.entry({ name }, member);
  }
  archive.finalize();
  return buffer(archive);
}

export function zipOf(members) {
  const entries = Object.entries(members).map(([name, member]) => [
    name,
    member.linkTo ? [Buffer.from(member.linkTo), { os: 3, attrs: 0o120777 * 2 ** 16 }] : Buffer.from(member),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/** Node 20 can write neither format. Each holds one klog line, which ends "from xz" or "from zstd". */
export const XZ = Buffer.from(
  "/Td6WFoAAATm1rRGAgAhARYAAAB0L+Wj4AAwAC1dACSMAmM0RGUBmu5gt7d7T/P/Os3CrZ2vJAIdkTOGyESFL1gO2m+Jf0lIbG0AAAAAAAAET2cou2S+SQABSTFdQeNQH7bzfQEAAAAABFla",
  "base64",
);
export const ZSTD = Buffer.from(
  "KLUv/QRYmQEASTAzMTQgMDk6MzA6MDAuMDAwMDAwICAgICAgIDEgbWFpbi5nbzoxXSBmcm9tIHpzdGQK2gwbMQ==",
  "base64",
);
