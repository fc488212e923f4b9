import { ENVELOPES } from "../envelopes/index.ts";
import { EXACT_FORMATS, LOOSE_FORMATS } from "../formats/index.ts";
import { plain } from "../formats/plain.ts";
import { skipBlanks } from "./chars.ts";
import type { Header, Layer } from "./header.ts";

const DEEPEST_NESTING = 6;
/** Stands for every character past ASCII. */
const NON_ASCII = 128;

const LAYERS = [...EXACT_FORMATS, ...ENVELOPES, ...LOOSE_FORMATS];
const LAYERS_BY_START = Array.from({ length: NON_ASCII + 1 }, (_, code) =>
  LAYERS.filter((layer) => layer.starts.test(String.fromCharCode(code))),
);

/** Takes the envelopes off a line, one after another, and reads the header of the format inside. */
export function readHeader(header: Header, text: string): void {
  header.reset(text);
  for (let depth = 0; depth < DEEPEST_NESTING; depth++) {
    const layer = readLayer(header);
    if (!layer) break;
    header.layers = header.layers.plus(layer);
    if (header.complete) return;
  }
  header.layers = header.layers.plus(plain);
}

function readLayer(header: Header): Layer | undefined {
  const { text, at } = header;
  header.at = skipBlanks(text, at);
  if (header.at < text.length) {
    for (const layer of LAYERS_BY_START[Math.min(text.charCodeAt(header.at), NON_ASCII)]!) {
      if (layer.read(header)) return layer;
    }
  }
  header.at = at;
  return undefined;
}
