/** What the kernel, Go's libraries and Kubernetes say at the bottom of a chain, whatever is written around it. */
export const KNOWN_CAUSES = [
  "address already in use",
  "broken pipe",
  "cannot allocate memory",
  "certificate has expired or is not yet valid",
  "certificate signed by unknown authority",
  "connection refused",
  "connection reset by peer",
  "connection timed out",
  "context canceled",
  "context deadline exceeded",
  "device or resource busy",
  "directory not empty",
  "disk quota exceeded",
  "exceeded quota",
  "executable file not found",
  "i/o timeout",
  "input/output error",
  "network is unreachable",
  "no route to host",
  "no space left on device",
  "no such file or directory",
  "no such host",
  "operation not permitted",
  "out of memory",
  "permission denied",
  "read-only file system",
  "restarting failed container",
  "stale file handle",
  "the object has been modified",
  "timed out waiting for the condition",
  "TLS handshake timeout",
  "too many open files",
  "transport endpoint is not connected",
  "use of closed network connection",
];

const SPELLINGS = new Map(KNOWN_CAUSES.map((cause) => [cause.toLowerCase(), cause]));
const ANY_CAUSE = new RegExp(KNOWN_CAUSES.join("|"), "gi");

export function lastKnownCause(text: string): string | undefined {
  return SPELLINGS.get(text.match(ANY_CAUSE)?.at(-1)?.toLowerCase() ?? "");
}
