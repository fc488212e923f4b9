import { type Edit, lineBefore, removal, startsWord } from "../edit.ts";

/** Credentials that are known by their own look. */
const TOKENS = [
  // JWTs, which service-account tokens are, whole or cut short
  /eyJ[\w-]{8,}(?:\.[\w-]+){1,4}={0,2}/,
  /eyJ(?:hbGci|0eXAi|raWQi|hdXRocy)[\w+/-]{8,}={0,2}/,
  // A PEM block in base64, as a kubeconfig holds it
  /LS0tLS1CRUdJTi[\w+/]+={0,2}/,
  // AWS, Google, Azure and DigitalOcean
  /A[KS]IA[A-Z\d]{16,}/,
  /AIza[\w-]{30,}/,
  /ya29\.[\w.-]{20,}/,
  /GOCSPX-[\w-]{20,}/,
  /do[por]_v1_[\da-f]{40,}/,
  // GitHub, GitLab, npm, PyPI and Docker Hub
  /gh[pousr]_[A-Za-z\d]{20,}/,
  /github_pat_\w{20,}/,
  /gl(?:pat|rt|dt|ptt|cbt)-[\w.-]{16,}/,
  /npm_[A-Za-z\d]{30,}/,
  /pypi-AgE[\w-]{30,}/,
  /dckr_pat_[\w-]{20,}/,
  // Slack, Stripe, SendGrid, model providers, Grafana and Vault
  /xox[abeprs]-[\w-]{10,}/,
  /[sr]k_(?:live|test)_\w{10,}/,
  /SG\.[\w-]{16,}\.[\w-]{16,}/,
  /sk-(?=[\w-]{0,40}[A-Z])[\w-]{20,}/,
  /glsa_\w{30,}/,
  /hv[sbr]\.[\w-]{20,}/,
  // OpenShift, and k3s or RKE2
  /sha256~[\w-]{30,}/,
  /K10[\da-f]{40,}::[\w.:-]+/,
];
const TOKEN = new RegExp(TOKENS.map(({ source }) => source).join("|"), "g");

/** An Event's name ends in a dot and 16 digits too, but those are hexadecimal and start with 1. */
const BOOTSTRAP_TOKEN = /\.(?!1[\da-f]{15})(?=[a-z]{0,15}\d)[a-z\d]{16}(?![\w-]|\.\w)/g;

/** What the first group holds is a credential, by what stands around it. */
const SETTINGS = [
  /[Bb]earer(?: +|%20|\+)(?![a-z]{1,15}\b(?![\w.~+/-]*\d)|[Tt]oken\b)([\w.~+/-]{6,}=*)/dg,
  /Basic(?: +|%20)(?![A-Z]?[a-z]+\b)([A-Za-z\d+/]{8,}=*)(?![\w-])/dg,
  /:(?:\\{0,4}\/){2}[^\s:/@"\\]{0,200}:(?!\d{1,5}[/,])([^\s/"\\]{1,300})@/dg,
  /:\/\/([\w-]{20,300})@/dg,
  /%3A%2F%2F[\w.-]{0,200}%3A((?:(?!%2F)[\w.%~-]){1,300})%40/dgi,
  /@(?:tcp|unix)\((?<=\w:([^\s:"\\]{1,200})@\w{3,4}\()/dg,
  /curl [^\n]{0,300}?(?:-u ?|--user[ =])["']?[^\s:]{1,100}:([^\s"'\\]+)/dg,
  /(?:mysql(?:dump|admin)?|mariadb) (?:[^\n]{0,200}? )?-p["']?([^\s"'\\]+)/dg,
  /(?:(?:docker|podman|registry) login (?:[^\n]{0,200}? )?-p|sshpass -p|redis-cli (?:[^\n]{0,200}? )?-a) ["']?([^\s"'\\]+)/dg,
  /<(?:\w{0,40}(?:[Pp]assword|[Ss]ecret|[Tt]oken)|api[Kk]ey)>([^<\n]{1,400})<\//dg,
  /[Pp]assword (?:is|was) ["']?((?=[^\s"']{0,40}\d)[^\s"'\\]{3,200}[^\s"'\\.,])/dg,
  /hooks\.slack\.com\/services\/([\w/]{10,})/dg,
];

export function findTokens(text: string, edits: Edit[]): void {
  const token = new RegExp(TOKEN);
  for (let match = token.exec(text); match; match = token.exec(text)) {
    if (startsWord(text, match.index)) edits.push(removal(match.index, token.lastIndex));
    // "disk-..." holds "sk-...", and may hold a real token further on.
    else if (match[0].length < 200) token.lastIndex = match.index + 1;
  }
  for (const { 0: secret, index } of text.matchAll(BOOTSTRAP_TOKEN)) {
    if (/(?:^|[^\w.-]|\\n)[a-z\d]{6}$/.test(lineBefore(text, index, 8)))
      edits.push(removal(index - 6, index + secret.length));
  }
  for (const setting of SETTINGS) {
    for (const { indices } of text.matchAll(setting)) edits.push(removal(...indices![1]!));
  }
}
