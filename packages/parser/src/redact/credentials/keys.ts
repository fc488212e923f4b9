/** How surely a key's value is a credential. */
export type Secrecy =
  /** Whatever it is. */
  | "password"
  /** Unless it reads as a path, a reference or prose. */
  | "token"
  /** If it looks random. */
  | "random"
  /** All that follows the scheme, spaces included. */
  | "header";

/** Every secret key holds one of these. */
export const KEY_CUE = /pass|pwd|secret|token|key|cred|auth|cookie|certificate|sig/gi;

const QUALIFIED_KEY =
  "(?:api|access|secret|private|encryption|signing|licen[cs]e|account|auth|client|master|shared|certificate|session|app|ssh|tls|hmac|subscription) ?key";

/** Tried on a key's words, in lower case with spaces between. The first that fits counts. */
const RULES: [RegExp, Secrecy | undefined][] = [
  [/access key id$/, "token"],
  // What tells about a credential, or where it is.
  [
    / (?:file|path|dir|name|names|ref|refs|namespace|url|uri|endpoint|type|ttl|id|uid|hash|length|count|mode|policy|enabled|version|seconds|timeout|expiry|expiration|source|error|provider|audience|issuer)$/,
    undefined,
  ],
  [/(?:pull|tls|existing|ca|volume) secrets?$|(?:public|topology|label|cache|idempotency) key$/, undefined],
  [/^(?:old)?pwd$/, "token"],
  [/password|passwd|passphrase|(?:^| )(?:pwd|requirepass|masterauth)$| pass$/, "password"],
  [/^(?:http |proxy |set |x )?(?:authorization|cookie)$/, "header"],
  [/(?:key|certificate|certificate authority) data$/, "password"],
  [/(?:client|app|api|jwt|session|shared|webhook|signing|cookie|token) ?secret$/, "password"],
  [
    new RegExp(`(?:secret|token|credentials?|creds|^pass|^auth|${QUALIFIED_KEY})(?: \\d+| base| value| string)?$`),
    "token",
  ],
  [/(?:key| auth|^sig|signature)$|(?:^| )(?:secret|token)(?: |$)/, "random"],
];

export function secrecyOf(key: string): Secrecy | undefined {
  const words = key
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .replace(/[_.-]+/g, " ")
    .trim()
    .toLowerCase();
  const secrecy = RULES.find(([rule]) => rule.test(words))?.[1];
  // Kubernetes calls many things a key, but not in the environment or in a flag.
  return secrecy === "random" && /^[A-Z\d_]+_KEY$|^--[\w-]*key$/.test(key) ? "token" : secrecy;
}

const NO_VALUE =
  /^(?:true|false|true\|false|\(\*.*|nil|null|none|redacted|\(blanked\)|\*+|<[^>]*>?|<set to .*|\$\(\w+\)|\$\{\w+\}|[[{(&][\]})]?|&?[\w.]*\{.*|map\[.*)$/i;
const PATH = /^(?:\.{0,2}\/[a-z._-]+(?:\/[\w.@-]+)+\/?|\/[a-z.]+|\/)$/;
/** NAMESPACE/NAME, as klog refers to a Secret, or the name of a token's Secret. */
const REFERENCE = /^[a-z\d-]+\/[a-z\d.-]+$|^[a-z\d-]+-token-[a-z\d]{5}$/;

/** Unlike a name, a label or a word: "s3cr3tvalue" and "Ab-9xQ_c0" do, and "worker12" and "shop/cart-0" do not. */
function looksRandom(value: string): boolean {
  if (value.length < 8 || !/^[\w+/=%~-]+$/.test(value) || !/\d/.test(value) || PATH.test(value)) return false;
  if (/^[a-z\d]+$/.test(value)) return /\d[a-z]/.test(value);
  return /[A-Z]/.test(value) && /[a-z]|\d[A-Z]/.test(value) && !/^[a-z\d-]+\/[a-z]/.test(value);
}

export function isCredential(secrecy: Secrecy, value: string): boolean {
  if (value === "" || NO_VALUE.test(value)) return false;
  if (secrecy === "random") return looksRandom(value);
  return secrecy !== "token" || !(PATH.test(value) || REFERENCE.test(value));
}
