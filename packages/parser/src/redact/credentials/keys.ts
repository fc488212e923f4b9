/** How surely a key's value is a credential. */
export type Secrecy =
  /** Whatever it is. */
  | "password"
  /** Unless it reads as a path, a reference or prose. */
  | "token"
  /** If it has a digit or a symbol among its letters, as a password has and the next word of a sentence has not. */
  | "guess"
  /** If it looks random. */
  | "random"
  /** All that follows the scheme, spaces included. */
  | "header";

/** Every secret key holds one of these. */
export const KEY_CUE = /pass|ps?w|psk|salt|secret|token|key|cred|auth|cookie|certificate|sig/gi;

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
  [/(?:by|com|sur|over|ask|multi|(?:proxy|fastcgi|grpc|uwsgi|first|second|last) )pass$/, undefined],
  [/password|passwd|passphrase|passcode|(?:pwd|psw|pswd|masterauth|.pass)(?: \d+)?$/, "password"],
  [/(?:^| )(?:(?:db|pg|root|admin|user|bind|mysql|redis|smtp|ldap)?pw|psk)(?: \d+)?$/, "password"],
  [/^(?:http |proxy |set |x )?(?:authorization|cookie)$/, "header"],
  [/(?:key|certificate|certificate authority) data$/, "password"],
  [/(?:client|app|api|jwt|session|shared|webhook|signing|cookie|token) ?secret$/, "password"],
  [
    new RegExp(`(?:secret|token|credentials?|creds|^pass|^auth|${QUALIFIED_KEY})(?: \\d+| base| value| string)?$`),
    "token",
  ],
  [/(?:key| auth|^sig|signature|salt)$|(?:^| )(?:secret|token)(?: |$)/, "random"],
];

export function secrecyOf(key: string): Secrecy | undefined {
  // The shell's working directory.
  if (/^(?:OLD)?PWD$/.test(key)) return "token";
  const words = key
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .replace(/[_.-]+/g, " ")
    .trim()
    .toLowerCase();
  const secrecy = RULES.find(([rule]) => rule.test(words))?.[1];
  // Kubernetes calls many things a key, but not in the environment or in a flag.
  return secrecy === "random" && /^[A-Z\d_]+_KEY$|^--[\w-]*key$/.test(key) ? "token" : secrecy;
}

/** Whole values that stand for a credential that is absent, hidden or kept elsewhere. */
const PLACEHOLDER =
  /^(?:true|false|true\|false|yes|no|nil|null|none|redacted|\(blanked\)|\[(?:redacted|filtered|hidden|masked)\]|\*+|\d+ bytes|<(?:nil|none|empty|unset|hidden|redacted|sensitive)>|\$\(\w+\)|\$\{\w+\}|\{\{[ .][^{}]*\}\}|[[{(&][\]})]?)$/i;
const DESCRIBED_REFERENCE = "<set to the key '";
/** How Go starts a struct, a pointer or a map. A password may start like that too, so this spares only other values. */
const GO_STRUCTURE =
  /^(?:&?(?:[a-z]\w*\.)?[A-Z][A-Za-z]+\{(?:[A-Z][A-Za-z]+:|\})|\(\*[\w.]+\)\((?:nil|0x[\da-f]+)\)|map\[(?:\]|[\w.-]+[:\]]))/;
const PATH = /^(?:\.{0,2}\/[a-z._-]+(?:\/[\w.@-]+)+\/?|\/[a-z.]+|\/)$/;
/** NAMESPACE/NAME, as klog refers to a Secret, or the name of a token's Secret. */
const REFERENCE = /^[a-z\d-]+\/[a-z\d.-]+$|^[a-z\d-]+-token-[a-z\d]{5}$/;

/** Unlike a name, a label or a word: "s3cr3tvalue" and "Ab-9xQ_c0" do, and "worker12" and "shop/cart-0" do not. */
function looksRandom(value: string): boolean {
  if (value.length < 8 || !/^[\w+/=%~-]+$/.test(value) || !/\d/.test(value) || PATH.test(value)) return false;
  if (/^[a-z\d]+$/.test(value)) return /\d[a-z]/.test(value);
  return /[A-Z]/.test(value) && /[a-z]|\d[A-Z]/.test(value) && !/^[a-z\d-]+\/[a-z]/.test(value);
}

function looksLikePassword(value: string): boolean {
  if (value.length < 6 || !/[a-z]/i.test(value) || /\s|^[\w.-]+=[\w"\\]|^\w+:\/\/|^\/[a-z]+\//.test(value))
    return false;
  return /[!#$%&*@^]/.test(value) || (/\d/.test(value) && (/[A-Z]/.test(value) || !/[.:/-]./.test(value)));
}

/** `onward` is the text from the value's start, which may go on past its end. */
export function isCredential(secrecy: Secrecy, value: string, onward: string): boolean {
  if (value === "" || PLACEHOLDER.test(value) || onward.startsWith(DESCRIBED_REFERENCE)) return false;
  if (secrecy !== "password" && GO_STRUCTURE.test(onward)) return false;
  if (secrecy === "random") return looksRandom(value);
  if (secrecy === "guess") return looksLikePassword(value);
  return secrecy !== "token" || !(PATH.test(value) || REFERENCE.test(value) || /^&?\{\w*[ :{]/.test(onward));
}
