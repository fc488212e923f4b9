// The byte-level hot path: the *.as.ts files here are AssemblyScript, and run as WebAssembly.

/** Only this much of a body gives its shape and tokens. */
export const MAX_BODY_BYTES = 1 << 16;
/** The kernels read 16 bytes at a time, also across the ends of a text. */
const MARGIN_BYTES = 64;

export type Address = number;
/** A List of tables.as.ts that a kernel exports. */
export type List = { value: Address };

export interface BaseExports {
  memory: { readonly buffer: ArrayBuffer };
  allocate(bytes: number): Address;
}

/** A kernel's memory. Views of it are emptied when it grows, so take them afresh. */
export class Memory {
  /** Where `encode` writes. */
  readonly scratch: Address;
  private scratchView = new Uint8Array(0);
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  constructor(private readonly exports: BaseExports) {
    this.scratch = this.allocate(MAX_BODY_BYTES);
  }

  allocate(bytes: number): Address {
    return this.exports.allocate(bytes + 2 * MARGIN_BYTES) + MARGIN_BYTES;
  }

  bytes(address: Address, length: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.exports.memory.buffer, address >>> 0, length);
  }

  numbers(address: Address, length: number): Uint32Array<ArrayBuffer> {
    return new Uint32Array(this.exports.memory.buffer, address >>> 0, length);
  }

  bytesOf(list: List): Uint8Array<ArrayBuffer> {
    const [data, length] = this.numbers(list.value, 2);
    return this.bytes(data!, length!);
  }

  numbersOf(list: List): Uint32Array<ArrayBuffer> {
    const [data, length] = this.numbers(list.value, 2);
    return this.numbers(data!, length! / 4);
  }

  /** Writes up to MAX_BODY_BYTES to `scratch`, and says how many. */
  encode(text: string): number {
    if (this.scratchView.length === 0) this.scratchView = this.bytes(this.scratch, MAX_BODY_BYTES);
    return text === "" ? 0 : this.encoder.encodeInto(text, this.scratchView).written;
  }

  decode(bytes: Uint8Array): string {
    return this.decoder.decode(bytes);
  }
}
