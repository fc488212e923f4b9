// How much an error says about why something failed. The words are those of programs in general, not of any one.
import { LevelCode } from "../../model/entry.ts";
import { KNOWN_CAUSES } from "../../resolve/error-clusters/known-causes.ts";

/** As whole words of the sentence: not within a name, a path or a flag, and not as the key of a setting. */
function anyOf(...phrases: string[]): RegExp {
  return new RegExp(String.raw`(?<![\w./=-])(?:${phrases.join("|")})(?![\w/=-]|\.\w)`, "i");
}

/** That something went wrong. */
const TROUBLE = anyOf(
  "fail(?:ed|ing|ure|s)?|error(?:ed)?|err(?=:)|fatal|panic|exception|abort(?:ed|ing)?|crashed|problem",
  "unable to|not able to|can ?not|can't|could not|couldn't|won't|not ready|unavailable|unhealthy|giving up|exiting due to",
  "timed out|refus(?:ed|ing)|denied|forbidden|unauthori[sz]ed|unreachable|reject(?:ed|ing)|invalid|illegal",
  "command not found|: not found|exec format|segmentation fault|unrecognized|unknown (?:flag|option|command)|must be",
  ...KNOWN_CAUSES,
);
/** That a call got no answer. The reason lies with the other side, or on the way. */
const NO_ANSWER = anyOf(
  "connection (?:refused|reset|timed out)|was refused|i/o timeout|no route to host|unreachable|handshake timeout",
  "E(?:CONNREFUSED|CONNRESET|TIMEDOUT|HOSTUNREACH)|broken pipe",
);
/** What is wrong. */
const REASON = anyOf(
  "denied|forbidden|unauthori[sz]ed|unauthenticated|not (?:authorized|permitted|allowed)|reject(?:ed|s)|prohibited",
  "authentication|password|credentials?|x509|certificate|expired|permissions?|privileges?|read-?only",
  "not (?:found|set|valid|present|known|(?:be )?\\w{3,}ed)",
  "no (?:such|match(?:es|ing)?|module|space|route|valid|available|suitable|free)|missing|undefined|empty|unset",
  "(?:does ?n[o']t|did ?n[o']t|do not) (?:exist|match|contain|have|support|allow)|(?:to|not|\\w+n't) (?:find|locate|resolve|parse)",
  "invalid|illegal|malformed|corrupt(?:ed|ion)?|unsupported|unrecogni[sz]ed|unknown(?! desc)|unexpected|bad|wrong|incorrect",
  "incompatible|mismatch(?:ed)?|conflicts?|duplicate|already|immutable|violates?|syntax|unmarshal|locked|in use|disabled",
  "must|required?|requires|needs|only|too (?:many|big|large|long|low|high|old|small|few|new)|exceed(?:s|ed)|exhausted",
  "insufficient|not enough|quota|out of \\w+|is full|limit|exec format|segmentation fault|busy|not a \\w+",
);
/** A named exception, or a constant such as ENOENT or WRONGPASS. */
const NAMED_ERROR = /\b[A-Z]\w*[a-z](?:Exception|Error)\b|\bE(?!RROR|CONN|TIMEDOUT|HOSTUN|LIFE)[A-Z]{4,}\b/;
const DECLARED_FATAL = /^\W{0,4}(?:fatal|panic)\b|\b(?:FATAL|PANIC|CRITICAL|EMERG)\b|\[emerg\]/;
const DECLARED_ERROR = /^\W{0,4}(?:\w+[:.] )?[Ee]rror\b|\bERROR\b|[a-z](?:Exception|Error)(?::| \[)|^An error occurred/;
/** That something ended, or that something else failed. */
const AFTERMATH = anyOf(
  "exit(?:ed with)? (?:status|code)|non-zero (?:exit|status)|main process exited|failed with result|failed to start \\S+\\.service",
  "back-?off(?: limit)?|BackoffLimitExceeded|deadline exceeded|timed out waiting|context cancell?ed|shutting down|aborting|exiting|terminated",
  "unable to handle the request|waiting to start|not ready|run failed|hooks? failed|stream closed|npm ERR!?|ELIFECYCLE",
  "see (?:the )?(?:\\w+ )?logs?|for (?:more )?(?:details|information)|unexpected status|with statuscode",
  "invalid memory address or nil pointer dereference|signal SIGSEGV|errors? occurred|did not exit normally",
);
const EACH_AFTERMATH = new RegExp(AFTERMATH, "gi");
/** That the program carries on, or that a client went away. */
const CARRIES_ON = anyOf(
  "deprecated|ignor(?:ing|ed)|fall(?:ing)? ?back|using (?:the )?defaults?|optional|continuing|might not work",
  "(?:safely|can) be ignored|this is (?:insecure|normal|expected|harmless)|not fatal|non-fatal|no errors?|without errors?",
  "handshake error from \\S+ .{0,100}(?:EOF|reset by peer)|closed network connection|client (?:disconnected|closed)",
);
const NO_FAILURE =
  /\b(?:err(?:or)?s?|failed|failures?)"? ?[:=] ?"?(?:<nil>|nil|null|none|false|0)\b|\b0 (?:errors?|failed)/gi;
const MAX_CHARACTERS = 1000;

/** An error of this weight is worth a finding. One that is logged as an error has at least this. */
export const CLEAR = 3;
/** An error of this weight says more than that something failed. */
export const INFORMATIVE = 4;

/** Whether the text says what is wrong, and not only that something failed. */
export function givesReason(text: string): boolean {
  const own = text.slice(0, MAX_CHARACTERS).replace(EACH_AFTERMATH, "");
  return REASON.test(own) || (NAMED_ERROR.test(own) && !NO_ANSWER.test(own));
}

/** Whether its last words say only that something ended, or that something else failed. */
function isAftermath(text: string): boolean {
  return AFTERMATH.test(text.split(": ").findLast((part) => part.includes(" ")) ?? text);
}

/** Whether the text says only that a call got no answer. */
export function isNoAnswer(text: string): boolean {
  return NO_ANSWER.test(text) && !givesReason(text);
}

/** Whether a line that nothing marks as a program's is worded as its error: "failed to x", "x failed: y" or "x: failed". */
export function isWordedAsError(text: string): boolean {
  const at = text.search(TROUBLE);
  return at >= 0 && (/^\W*$|: $/.test(text.slice(0, at)) || text.includes(": ", at));
}

/** From 0, for a line that reports no failure, to 7, for a fatal error that gives its reason. */
export function weightOf(message: string, logged: LevelCode): number {
  const text = message.slice(0, MAX_CHARACTERS).replace(NO_FAILURE, "");
  const declared = DECLARED_FATAL.test(text) ? LevelCode.fatal : DECLARED_ERROR.test(text) ? LevelCode.error : logged;
  // A warning that quotes an error is still a warning.
  const level = logged === LevelCode.warning ? logged : Math.max(logged, declared);
  const detail = givesReason(text) ? 2 : NO_ANSWER.test(text) ? 1 : isAftermath(text) ? -1 : 0;
  if (level === LevelCode.fatal) return 5 + (detail < 0 ? -2 : detail);
  const base = level === LevelCode.error ? 4 : Number(level === LevelCode.warning) + (TROUBLE.test(text) ? 2 : 0);
  // Words such as "password" or "limit" are common in lines that report no trouble.
  return Math.max(0, (base === 0 ? detail / 2 : base + detail) - (CARRIES_ON.test(text) ? 3 : 0));
}
