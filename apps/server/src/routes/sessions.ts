import { createHash, createHmac, randomBytes, scryptSync, timingSafeEqual } from "node:crypto";
import type { EndedSessionTable } from "../store/catalogue/session-table.ts";

export const SESSION_COOKIE = "klogline_session";
export const SESSION_S = 30 * 24 * 3600;

function digestOf(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

/** Takes the same time wherever the two differ. */
export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(digestOf(given), digestOf(expected));
}

/**
 * A session is a cookie of the form EXPIRY.RANDOM.SIGNATURE; version 0.1 wrote no random part. It outlives a restart,
 * and ends when it expires, when it is signed out, or when the token changes.
 */
export class Sessions {
  private readonly key: Buffer;

  constructor(
    token: string,
    private readonly ended: EndedSessionTable,
  ) {
    // Slow to derive, so that a stolen cookie is of little use for guessing a weak token.
    this.key = scryptSync(token, SESSION_COOKIE, 32);
  }

  start(): string {
    return this.signed(`${Math.floor(Date.now() / 1000) + SESSION_S}.${randomBytes(12).toString("hex")}`);
  }

  isLive(session = ""): boolean {
    return (
      expiresSOf(session) > Date.now() / 1000 &&
      isSameSecret(session, this.signed(session.slice(0, session.lastIndexOf(".")))) &&
      !this.ended.has(digestOf(session).toString("hex"))
    );
  }

  end(session = ""): void {
    if (this.isLive(session)) this.ended.add(digestOf(session).toString("hex"), expiresSOf(session));
  }

  private signed(text: string): string {
    return `${text}.${createHmac("sha256", this.key).update(text).digest("hex")}`;
  }
}

function expiresSOf(session: string): number {
  return Number.parseInt(session, 10);
}
