/**
 * Matches a message that has all of `required`, and captures from whichever of `optional` it also has: each anywhere
 * in the message and in any case, since both the order of keys and the capitals change between versions.
 */
export function matching(required: RegExp | RegExp[], ...optional: RegExp[]): RegExp {
  const parts = [required].flat();
  if (parts.length === 1 && optional.length === 0) return new RegExp(parts[0]!.source, "is");
  const musts = parts.map((part) => `(?=.*?(?:${part.source}))`);
  const mays = optional.map((part) => `(?=(?:.*?(?:${part.source}))?)`);
  return new RegExp(`^${musts.join("")}${mays.join("")}`, "is");
}

/** Known reasons for a failure: each a pattern, and what to say for it. `$1` stands for the pattern's first group. */
export interface Reasons {
  /** Captures the first of them as the value `reason`. */
  pattern: RegExp;
  say(captured: string | undefined): string | undefined;
}

export function reasons(...table: [pattern: RegExp, phrase: string][]): Reasons {
  return {
    pattern: new RegExp(`(?<reason>${table.map(([part]) => part.source).join("|")})`),
    say(captured) {
      if (captured === undefined) return undefined;
      for (const [part, phrase] of table) {
        const match = new RegExp(part.source, "i").exec(captured);
        if (match) return phrase.replace("$1", () => match[1] ?? "");
      }
      return captured;
    },
  };
}

export const UNREACHABLE_HOST: [RegExp, string][] = [
  [/connection refused/, "connection refused"],
  [/no route to host/, "no route to host"],
  [/network is unreachable/, "the network is unreachable"],
  [/no such host|server misbehaving|name resolution/, "its name does not resolve"],
];

export const NETWORK_ERRORS: [RegExp, string][] = [
  ...UNREACHABLE_HOST,
  [/connection reset|client connection lost|unexpected EOF/, "the connection was cut"],
  [/signed by unknown authority/, "its certificate is not trusted"],
  [/certificate has expired/, "a certificate has expired"],
  [/i\/o timeout|Client\.Timeout|handshake timeout|deadline exceeded|timed out/, "requests time out"],
];

export const NETWORK = reasons(...NETWORK_ERRORS);

/** The container, as the kubelet's log or an Event names it. */
export const CONTAINER =
  /(?:containerName="|ontainers\{|failed container[= ]|"StartContainer" for ")(?<container>[\w-]+)/;
