import fc from "fast-check";
import { dump } from "js-yaml";
import { expect, it } from "vitest";
import { Redactor } from "../redactor.ts";

const PUNCTUATION = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
/** No form has these letters and digits, so any that is left over is a password's. */
const MARKS = "ZXJKzk79";
const json = JSON.stringify;
const sql = (password) => `'${password.replaceAll("'", "''")}'`;
const shell = (password) => `"${password.replace(/["\\]/g, "\\$&")}"`;
const env = (password) => ({
  env: [
    { name: "DB_PASSWORD", value: password },
    { name: "MODE", value: "live" },
  ],
});

/** Forms that quote or escape a password, which may then hold anything. */
const QUOTING = {
  JSON: (p) => json({ password: p, user: "app" }),
  YAML: (p) => dump({ db: { password: p, user: "app" } }),
  logfmt: (p) => `level=info pw=${json(p)} user=app`,
  "env in YAML": (p) => dump(env(p)),
  "env in JSON": (p) => json(env(p), null, 2),
  "env with its value first": (p) => json([{ value: p, name: "REDIS_PW" }]),
  "env in an audit body": (p) => json({ verb: "patch", requestObject: env(p) }),
  "last-applied in YAML": (p) => dump({ "last-applied-configuration": `${json(env(p))}\n` }, { lineWidth: -1 }),
  "last-applied in JSON": (p) => json({ "last-applied-configuration": `${json(env(p))}\n` }),
  "arguments in JSON": (p) =>
    json({ command: ["redis-cli"], args: ["-h", "db", "-a", p, "ping"] }).replace('],"args":[', ","),
  "arguments in YAML": (p) => dump({ command: ["mongosh"], args: ["-u", "app", "-p", p] }, { sortKeys: false }),
  PostgreSQL: (p) => `ALTER ROLE app WITH PASSWORD ${sql(p)};`,
  MySQL: (p) => `CREATE USER app IDENTIFIED BY ${sql(p)};`,
  "a shell": (p) => `export DBPASS=${shell(p)}`,
  sqlcmd: (p) => `sqlcmd -S db -U sa -P ${shell(p)} -b`,
  "a query": (p) => `GET /login?user=app&pw=${encodeURIComponent(p)}&page=2`,
};

/** Forms that write a password as it is. One with a space, or with a quote at its start, could not be told there. */
const BARE = {
  env: (p) => `DB_PASSWORD=${p}`,
  describe: (p) => `    Environment:\n      DB_PASSWORD:  ${p}\n      MODE:         live`,
  "a described ConfigMap": (p) => `db.password:\n----\n${p}\n`,
  "a message": (p) => `starting with DBPASS=${p} user=app`,
  "a pair in a message": (p) => `loaded password: ${p}`,
  properties: (p) => `db.password = ${p}`,
  "a flag": (p) => `run --password ${p} --user app`,
  "a flag with a sign": (p) => `run --db-password=${p} --user app`,
  "a URL": (p) => `dial postgresql://svc:${p}@pg/inv failed`,
  Oracle: (p) => `url jdbc:oracle:thin:scott/${p}@db`,
  mysql: (p) => `mysql -u app -p${p} shop`,
  curl: (p) => `curl -s -u app:${p} localhost`,
  ldapsearch: (p) => `ldapsearch -D cn=app -w ${p} -b dc=shop`,
  Redis: (p) => `requirepass ${p}`,
  prose: (p) => `connecting with password ${p} as app`,
};

const WRAPPERS = {
  plain: (text) => text,
  "in a JSON log": (text) => json({ log: `${text}\n`, stream: "stdout" }),
};

function passwords(punctuation) {
  const char = fc.constantFrom(...MARKS, ...MARKS, ...punctuation);
  return fc.string({ unit: char, minLength: 6, maxLength: 24 }).filter((each) => /[ZXJK].*[79]/.test(each));
}

const redactor = new Redactor({ resources: [], hosts: [], texts: [], withheld: [] }, {});
const CASES = [
  ...Object.entries(QUOTING).map(([name, form]) => [name, form, passwords(`${PUNCTUATION} `)]),
  ...Object.entries(BARE).map(([name, form]) => [
    name,
    form,
    passwords(PUNCTUATION).filter((p) => !/^\\*["']|^--/.test(p)),
  ]),
];

it.each(CASES)("no letter or digit is left of a random password in %s", (_, form, password) => {
  for (const [where, wrap] of Object.entries(WRAPPERS)) {
    fc.assert(
      fc.property(password, (planted) => {
        const text = wrap(form(planted));
        const redacted = redactor.text(text);
        expect(redacted, where).not.toMatch(new RegExp(`[${MARKS}]`));
        expect(redacted.split("\n")).toHaveLength(text.split("\n").length);
        if (/^[{[]/.test(text)) expect(() => JSON.parse(redacted), redacted).not.toThrow();
      }),
      { seed: 12, numRuns: 150 },
    );
  }
});
