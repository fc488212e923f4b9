import { type Edit, lineBefore, removal, startsWord } from "../edit.ts";

/**
 * The prefixes that issuers give their tokens, after the rule set of gitleaks (github.com/gitleaks/gitleaks,
 * config/gitleaks.toml). Lengths are left open, since logs cut tokens short.
 */
const PREFIXES = Object.values({
  clouds: "AIza ya29. GOCSPX- ABSK bedrock-api-key- LTAI doo_v1_ dop_v1_ dor_v1_ HRKU- fo1_ tk-us-",
  github: "ghp_ gho_ ghu_ ghs_ ghr_ github_pat_",
  gitlab: "glpat- glrt- gldt- glptt- glcbt- glft- glffct- glimt- glagent- gloas- glsoat- GR1348941",
  registries: "npm_ pypi-AgE dckr_pat_ dckr_oat_ rubygems_ CLOJARS_ AKCp cmVmd",
  delivery: "pul- pnu_ PMAK- ATATT3 lin_api_ ntn_ sgp_ squ_ sqp_ sqa_ rdme_",
  monitoring: "glsa_ glc_ NRAK- NRII- NRJS- sntrys_ sntryu_ dt0c01.",
  vaults: "hvs. hvb. hvr. ops_eyJ dp.pt. AGE-SECRET-KEY-1",
  databases: "pscale_tkn_ pscale_pw_ pscale_oauth_ dapi",
  messaging: "xoxa- xoxb- xoxe- xoxe. xoxo- xoxp- xoxr- xoxs- xapp- SG. xkeysib-",
  payments: "sk_live_ sk_test_ sk_prod_ rk_live_ rk_test_ rk_prod_ whsec_ sq0atp- shpat_ shpca_ shppa_ shpss_",
  models: "sk- hf_ api_org_ pplx-",
  openshift: "sha256~",
}).flatMap((list) => list.split(" "));
/** A name has short words, and a token has a long run of digits or capitals among its letters. */
const RANDOM_TAIL = String.raw`(?=[\w.-]{0,60}?(?:[a-z][A-Z][a-z]?[A-Z\d]|\d[A-Za-z]+\d|[A-Za-z\d]{20}))[\w+/-]{8}[\w+/-]*(?:\.[\w+/-]{6,})*={0,2}`;

/** Credentials that are known by their own look. */
const TOKENS = [
  new RegExp(
    `(?:${PREFIXES.map((prefix) => prefix.replaceAll(".", "\\.")).join("|")})(?![a-z\\d]{0,15}(?:[.-][a-z\\d]{1,11})*(?![\\w+-]))${RANDOM_TAIL}`,
  ),
  // JWTs, which service-account tokens are, whole or cut short
  /eyJ[\w-]{8,}(?:\.[\w-]+){1,4}={0,2}/,
  /eyJ(?:hbGci|0eXAi|raWQi|hdXRocy|rIjoi)[\w+/-]{8,}={0,2}/,
  // A JWT or a PEM block in base64, as a Secret or a kubeconfig holds it
  /(?:ZXlKaGJHY2|LS0tLS1CRUdJTi)[\w+/]+={0,2}/,
  // AWS, Twilio, and k3s or RKE2
  /A(?:KIA|SIA|BIA|CCA)[A-Z\d]{16,}/,
  /SK[\da-f]{32}/,
  /K10[\da-f]{40,}::[\w.:-]+/,
  // Password hashes
  /\$(?:2[abxy]|apr1|argon2i?d?|[156y])\$[\w$./=,+]{20,}/,
];
const TOKEN = new RegExp(TOKENS.map(({ source }) => source).join("|"), "g");

/** An Event's name ends in a dot and 16 digits too, but those are hexadecimal and start with 1. */
const BOOTSTRAP_TOKEN = /\.(?!1[\da-f]{15})(?=[a-z]{0,15}\d)[a-z\d]{16}(?![\w-]|\.\w)/g;

/** What the first group holds is a credential, by what stands around it. */
const SURROUNDED = [
  /[Bb]earer(?: +|%20|\+)(?![a-z]{1,15}\b(?![\w.~+/-]*\d)|[Tt]oken\b)([\w.~+/-]{6,}=*)/dg,
  /Basic(?: +|%20)(?![A-Z]?[a-z]+\b)([A-Za-z\d+/]{8,}=*)(?![\w-])/dg,
  /:\/\/([\w-]{20,300})@(?!sha256:)/dg,
  /%3A%2F%2F[\w.-]{0,200}%3A(?!\d{1,5}%2F)([\w.%~!*'()-]{1,600})%40/dgi,
  /@(?:tcp|unix)\((?<=(?:^|[\s"'=,{([])[\w.-]{1,64}:([^\s"]{1,200})@\w{3,4}\()/dg,
  /<(?:[\w:]{0,40}(?:[Pp]assword|[Ss]ecret|[Tt]oken)|api[Kk]ey)(?: [^<>\n]{1,200})?>([^\n]{1,400}?)<\//dg,
  /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|webhook\.office\.com\/webhookb2|discord\.com\/api\/webhooks)\/([\w/@-]{10,})/dg,
  /api\.telegram\.org\/bot(\d+:[\w-]+)/dg,
  // Microsoft Entra and Terraform put their mark inside the token.
  /Q~(?=([\w~.-]{31,34}))(?<=[\w~.]{3}\dQ~)/dg,
  /\.atlasv1\.([\w=-]{20,})/dg,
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
  for (const pattern of SURROUNDED) {
    for (const { indices } of text.matchAll(pattern)) edits.push(removal(...indices![1]!));
  }
}
