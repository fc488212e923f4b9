// How a run of four bytes picks its bit in a block's filter. Compiled both as AssemblyScript and as TypeScript.
export const FILTER_BITS = 15;
/** 0x9e3779b1, as a signed number. */
export const GRAM_FACTOR = -0x61c8864f;
/** Makes four ASCII letters lower case. It also merges a few punctuation marks, which only costs some precision. */
export const FOLD_CASE = 0x20202020;
