const FAILED = ":failed";

/** The value of the filter `call` that keeps only an edge's failed calls. Its id alone keeps all. */
export function failedCallsOf(id: string): string {
  return id + FAILED;
}

export function parseCallFilter(value: string): { id: string; onlyFailed: boolean } {
  const onlyFailed = value.endsWith(FAILED);
  return { id: onlyFailed ? value.slice(0, -FAILED.length) : value, onlyFailed };
}
