/** Two FNV-style hashes of a text, 53 bits together: too many for an incident's texts to collide by chance. */
export function hashOf(text: string): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** An id for URLs that depends on the text alone, so that it outlives a re-index. */
export function stableId(text: string): string {
  return hashOf(text).toString(36);
}
