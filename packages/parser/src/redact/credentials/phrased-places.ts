// postgres://app:x@db, mysql -px, IDENTIFIED BY 'x', "with password x" and their like
import type { Secrecy } from "./keys.ts";
import { ARGUMENT_GAP, NEWLINE, type Place, QUOTE, type Reach, reachOfArgument } from "./place.ts";

const USER = String.raw`[^\s:/"\\[\]]{0,200}`;
const SLASHES = String.raw`:(?:\\{0,4}/){2}`;
const WEB_SCHEME = "(?:https?|wss?|tcp|grpc|oci|docker|pullable)";

/** The arguments between a program and one of its flags. They end at a shell's operator or at a YAML key. */
const SPACE = `(?:[ ,]|${NEWLINE}(?=[ -]|args:)|&command=)+`;
const ARGUMENTS = String.raw`[\\"'\]]{0,9}(?:${SPACE}(?:[Aa]rgs:|(?:[^\s,&|;\\]|\\(?!n)){1,300}(?<!:))){0,40}?${SPACE}${QUOTE}?`;

/** Programs, and what stands directly before the password among their arguments. */
const CLIENTS: [programs: string, lead: string][] = [
  ["mysql[a-z]{0,8}|mariadb(?:-[a-z]+)?|7z", "-p(?!assword|ort\\b)"],
  ["mongo[a-z]{0,8}|cqlsh|sshpass|beeline|rabbitmqadmin|cypher-shell", `-p(?:${ARGUMENT_GAP}|=|(?![a-z-]))`],
  ["(?:docker|podman|buildah|skopeo|nerdctl|crane|oras|registry|oc|az|cf) login", `-p(?:${ARGUMENT_GAP}|=)`],
  ["(?:redis|valkey|keydb)-(?:cli|benchmark)", `-a${ARGUMENT_GAP}`],
  ["sqlcmd|bcp|[it]sql|mosquitto_[ps]ub|ipmitool|zip|unzip", `-P${ARGUMENT_GAP}?`],
  ["ldap[a-z]{3,8}", `-w${ARGUMENT_GAP}`],
  [
    "curl|etcdctl|skopeo|crictl|ctr",
    `(?:-[a-zA-Z]{0,4}[uU]|--(?:proxy-)?user)(?:${ARGUMENT_GAP}|=)?(?=${QUOTE}?[^\\s:"']{0,100}:)${QUOTE}?${USER}:`,
  ],
  ["smbclient|rpcclient", `-U${ARGUMENT_GAP}?${QUOTE}?[^\\s%]{1,100}%`],
  ["rabbitmqctl", `(?:add_user|change_password|authenticate_user) \\S{1,100} `],
  ["htpasswd", "-[a-zA-Z]{0,4}b[a-zA-Z]{0,4} (?:\\S{0,200}[/.]\\S{1,200} )?\\S{1,100} "],
];

/** Words that go on with a sentence about a password. */
const PROSE =
  "(?:auth|authentication|and|or|for|from|in|is|was|to|of|on|as|at|but|not|has|must|that|via|file|hash|set|enabled|disabled|failed|required|provided|supplied|protection|policy|reset|login|prompt|configured|directive|option)";
const NO_PROSE = String.raw`(?!${PROSE}(?:[.,:;]?(?:\s|$)|\\*")|[=:] )`;

/** A credential starts where one of these ends. */
const LEADS: [lead: RegExp, secrecy: Secrecy, reach?: Reach][] = [
  // In a web address, digits and a slash after the colon are a port and a path.
  [
    new RegExp(`${SLASHES}${USER}:(?!(?<=${WEB_SCHEME}${SLASHES}${USER}:)\\d{1,5}(?:[/,?]|\\\\/))`, "g"),
    "password",
    "userinfo",
  ],
  [
    /(?:jdbc:oracle:\w{1,8}:|\b(?:sqlplus|expdp|impdp|rman)(?: -\w+| target)* )[\w$#]{1,128}\//g,
    "password",
    "userinfo",
  ],
  ...CLIENTS.map(([programs, lead]): [RegExp, Secrecy] => [
    new RegExp(`\\b(?:${programs})${ARGUMENTS}${lead}`, "g"),
    "password",
  ]),
  // SQL
  [new RegExp(`password(?: +| ?(?:= ?\\w+)?\\( ?| for \\S{1,200} ?= ?)[EN]?(?=${QUOTE})`, "gi"), "password"],
  [new RegExp(`identified(?: with \\S{1,60})? (?:by|as)(?: password| values)? (?=${QUOTE})`, "gi"), "password"],
  [/IDENTIFIED BY (?!PASSWORD|VALUES|RANDOM)|-pass(?:in|out)? pass:/g, "password"],
  [/identified by /g, "guess"],
  [/\b(?:sqlplus|expdp|impdp)(?: -\w+)* [\w$#]{1,128}\/(?=[^\s@]{1,200}(?!\S))/g, "password"],
  [/\b(?:mysql|mariadb-)admin(?: \S{1,100}){0,10}? password |\bdb\.auth\([^,\n]{1,100}, ?/g, "password"],
  [/\becho (?:-n )?(?=[^|\n]{1,200}\|[^|\n]{0,200}?(?:--password-stdin|chpasswd))/g, "password"],
  // Redis, .netrc and messages
  [
    new RegExp(
      `(?:requirepass|masterauth|(?:with(?: the)?|using|login \\S{1,100}|default|generated) password)(?:${QUOTE}? +(?! ))${NO_PROSE}`,
      "gi",
    ),
    "password",
  ],
  [
    /(?:password|passphrase|passwd|_PASS)(?: for \S{1,100}(?: \S{1,100})?(?=:| is))?(?: is| was| (?:set|changed|reset) to)?:? /gi,
    "guess",
  ],
  [/\bSETUSER(?: \S{1,100}){1,10}? >/gi, "password"],
  [/\bAUTH"? (?:default )?/g, "guess"],
  // A JSON patch names an env variable by its number alone.
  [/\/env\/\d+\/value\\*", ?\\*"value\\*": ?/g, "guess"],
];

/** Finds the credentials that the words before them announce, other than as a key. */
export function* phrasedPlacesIn(text: string): Generator<Place> {
  for (const [lead, secrecy, reach] of LEADS) {
    for (const { 0: found, index } of text.matchAll(lead)) {
      yield { at: index + found.length, secrecy, reach: reach ?? reachOfArgument(found) };
    }
  }
}
