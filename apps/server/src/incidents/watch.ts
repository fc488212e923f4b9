const INTERVAL_MS = 100;

/**
 * Repeats the check that allowed some long work to start, and reports its first error: the incident may be deleted
 * meanwhile, or the link revoked. Returns the function that stops watching.
 */
export function watch(check: () => unknown, onFailed: (error: Error) => void): () => void {
  const timer = setInterval(() => {
    try {
      check();
    } catch (error) {
      clearInterval(timer);
      onFailed(error as Error);
    }
  }, INTERVAL_MS).unref();
  return () => clearInterval(timer);
}
