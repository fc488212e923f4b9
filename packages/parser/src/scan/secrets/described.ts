// Type:  kubernetes.io/service-account-token
// Data
// ====
// token:      eyJhbGciOi...
import { BLANK, type Edit } from "./nesting.ts";

/** `kubectl describe secret` gives only the size of each value, except for a service account's token. */
const DESCRIBED_TOKEN = /(?<=^[ \t>]{0,16}token: {1,40})ey[\w.-]{20,}/gm;

export const DESCRIBED_MARKER = "kubernetes.io/service-account-token";

export function editsInDescribed(text: string): Edit[] {
  if (!text.includes(DESCRIBED_MARKER)) return [];
  return Array.from(text.matchAll(DESCRIBED_TOKEN), ({ 0: token, index }) => ({
    start: index,
    end: index + token.length,
    text: BLANK,
    values: 1,
  }));
}
