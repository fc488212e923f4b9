/**
 * How a call can fail, as the end of "cart cannot reach stock: ...". An error often says several of these, as when a
 * lookup fails because the DNS server refuses the connection. The one that is listed first counts.
 */
export const FAULTS = {
  "login-refused": "the login is refused",
  full: "no connection is free",
  "read-only": "writes are refused",
  "dns-failed": "DNS does not answer",
  "no-such-host": "the name is not found",
  "no-backend": "no backend is available",
  refused: "the connection is refused",
  timeout: "the connection times out",
  "not-served": "the path or method is not served",
  unavailable: "the call fails",
} as const;

export type Fault = keyof typeof FAULTS;

const PRECEDENCE = Object.keys(FAULTS);

export function byPrecedence(a: Fault, b: Fault): number {
  return PRECEDENCE.indexOf(a) - PRECEDENCE.indexOf(b);
}

/** The server was reached, and turned the call down. */
export const REJECTIONS: Fault[] = ["login-refused", "full", "read-only"];
export const LOOKUP_FAULTS: Fault[] = ["dns-failed", "no-such-host"];
/** Nothing answered at the address. Which of these a caller sees depends on kube-proxy's mode and on any mesh. */
export const CONNECT_FAULTS: Fault[] = ["no-backend", "refused", "timeout", "unavailable"];
