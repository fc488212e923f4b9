import { randomBytes } from "node:crypto";

/** Lower case, since some ids name folders on file systems that ignore case. */
export function newId(): string {
  return randomBytes(8).toString("hex");
}

/** 192 random bits that need no escaping in a URL, a header or a shell. */
export function newToken(): string {
  return randomBytes(24).toString("hex");
}
