import { describe, expect, it } from "vitest";
import { redactTexts } from "../../testing/redact-texts.ts";

const redact = (text, options?) => redactTexts({ "a.log": text }, options).redacted["a.log"];
const BODY = "TUlJRXZRSUJBREFOQmdrcWhraUc5dzBCQVFFRkFBU0NCS2N3Z2dTakFnRUFBb0lC";

describe("removes what stands between « and »", () => {
  it.each([
    "Authorization: Bearer «opaquevalue»",
    'curl -H "Authorization: Basic «dXNlcjpwdw==»" localhost',
    "headers=map[Authorization:[Bearer «a1b2c3d4»]] x=1",
    '{"Authorization":["Bearer «a1b2c3d4»"]}',
    "Cookie: «sid=one; theme=two»",
    "sent bearer «x9.y8-z7» upstream",
    "got «eyJhbGciOiJub25lIn0.eyJzdWIiOiJ4In0.c2ln» back",
    String.raw`line\n«eyJhbGciOiJub25lIn0.eyJzdWIiOiJ4In0.c2ln»\n`,
    "joined with «q1w2e3.z9y8x7w6v5u4t3s2» today",
    "kubeadm join --token «abcdef.0123456789abcdef» --v 2",
    `key «AKIA${"Q7".repeat(8)}», «ghp_${"a1".repeat(18)}» and «glpat-${"b2".repeat(10)}»`,
    `url?key=«AIza${"x3".repeat(18)}»&page=2`,
    "    client-key-data: «c2VjcmV0»",
    "    certificate-authority-data: «Y2VydA==»",
    "dial postgres://app:«p@ss:word»@localhost:5432/db failed",
    "dial redis://:«onlypass»@localhost",
    "next=https%3A%2F%2Fapp%3A«pw»%40localhost",
    "open app:«pw»@tcp(localhost:3306)/db",
    'run --key=«plain» {"key":"«s3cr3tvalue»","auth":"«dXNlcjpwYXNz»"} <password>«plain»</password>',
    "the password is «hunter22».",
    "run --password=«plain» --user=app",
    "run --db-password «plain» --user app",
    '"args": ["--token", "«plain»", "--v"]',
    "args:\n- --api-key\n- «plain»\n- --v",
    'level=info password="«two words»" user=app',
    "level=info api_key=«plain» user=app",
    "Server=db;Password=«pl,ain»;User=app",
    "GET /x?access_token=«plain»&page=2",
    '{"clientSecret":"«a\\"b»","user":"app"}',
    String.raw`msg="body {\"password\":\"«a b»\",\"user\":\"app\"}"`,
    String.raw`{"log":"msg=\"{\\\"token\\\":\\\"«plain»\\\"}\"\n"}`,
    '1,"{""password"":""«plain»""}"',
    "{'passwd': '«plain»'}",
    "  password: «correct horse battery»\n  user: app",
    "  password: |\n    «first»\n    «second»\n  user: app",
    "    Environment:\n      DB_PASSWORD:  «plain»\n      STRIPE_KEY:   «plain»\n      MODE:         live",
    "env:\n- name: DB_PASSWORD\n  value: «two words»\n- name: MODE\n  value: live",
    '[{"name":"API_TOKEN","value":"«plain»"},{"name":"MODE","value":"live"}]',
    '{\n  "name": "API_TOKEN",\n  "value": "«plain»"\n}',
    '[{"value":"live","name":"MODE"},{"value":"«plain»","name":"API_TOKEN"}]',
    "Env:[]EnvVar{EnvVar{Name:DB_PASS,Value:«plain»,ValueFrom:nil,},}",
    "Env:[{DB_PASSWORD «plain» nil} {MODE live nil}]",
    "AWS_SECRET_ACCESS_KEY=«wJ/al+rXU» MODE=live",
    "login failed with password: «s3same» for app",
    "DB_PASSWORD: «Tr0ub4{dor»",
    "DB_PASSWORD=«<Rook31pw»",
    '{"password":"«(*Urchin34»"}',
    "postgresql://svc:«h7Gk/2Lp+Zq9»@pg/inv",
    "amqp://a:«12/x»@one,amqp://b@corp:«p#?w»@two",
    "I0102 03:04:05.000006 1 a.go:1] loaded password: «correct horse battery»",
    "config password: «correct horse battery», user: app",
    String.raw`{"msg":"using\npassword: «correct horse battery»","n":1}`,
    "DB_PASSWORD=«correct horse battery»\nMODE=live",
    "  password: '«a long one that kubectl»\n    «folded»'\n  user: app",
    "STATEMENT:  ALTER ROLE app WITH ENCRYPTED PASSWORD '«it''s»' VALID UNTIL 'infinity';",
    "CREATE USER app IDENTIFIED WITH caching_sha2_password BY '«plain»'; ALTER USER scott IDENTIFIED BY «tiger»;",
    "DBPASS=«plain» REDIS_PW=«plain» GET /login?user=app&pw=«plain»&next=1",
    "requirepass «foobared»",
    "ACL SETUSER app on >«plain» +@all",
    "DB_PASSWORD=«Ab{Cd:94}» DB_PASS=«map[x]y»",
    "STEP 3: ENV DB_PASSWORD «plain»",
    '<add key="DbPassword" value="«plain»"/>',
    "echo «plain» | docker login -u app --password-stdin",
    'db.auth("app", "«plain»")',
    "mysqladmin -u root password «plain»",
    "sqlplus scott/«tiger»",
    "alter user scott identified by «Tiger42»;",
    "jdbc:oracle:thin:scott/«tiger»@db:1521/orcl",
    "connecting as app with password «postgres»",
    "Using generated security password: «0b6f1c1e-7d4a-4e9b-a6c5-1b2c3d4e5f60»",
    "mongosh --host db -u app -p «plain» && mkdir -p /data",
    "DB_PASSWORD:\n----\n«plain»\n\nMODE:\n----\nlive",
    '[{"op":"replace","path":"/spec/containers/0/env/1/value","value":"«Wint3r!x»"}]',
    '"requestURI":"/exec?command=mysql&command=-uroot&command=-p«plain»&container=db"',
    `«hf_${"aB".repeat(17)}» «glagent-${"c3D".repeat(17)}» «shpat_${"0f".repeat(16)}» «xapp-1-A0B1C2D3E4F-12-9f8e7d»`,
    "admin:«$2y$05$c4WoMPo3SXsafkva.HHa6uXQZWr7oboPiC2bT/r7q1BB8I2s0BRqC»",
    "password=«Tr0ub4dor» and later just «Tr0ub4dor».",
    `-----BEGIN PRIVATE KEY-----\n«${BODY}»\n«abcd»\n-----END PRIVATE KEY-----\nafter`,
    String.raw`{"pem":"-----BEGIN PRIVATE KEY-----\n«${BODY}»\n«QQ==»\n-----END PRIVATE KEY-----\n"}`,
    ["-----BEGIN EC PRIVATE KEY-----", `«${BODY}»`, "«QQ==»", "-----END EC PRIVATE KEY-----"]
      .map((line) => `2025-01-02T03:04:05.000000006Z stdout F ${line}`)
      .join("\n"),
    ["-----BEGIN EC PRIVATE KEY-----", `«${BODY}»`, "«QQ==»", "-----END EC PRIVATE KEY-----"]
      .map((line) => `{"log":"${line}\\n","stream":"stdout","time":"2025-01-02T03:04:05Z"}`)
      .join("\n"),
    `-----BEGIN PRIVATE KEY-----\n«${BODY}»\nI0102 03:04:05.000006 1 a.go:1] cut short`,
  ])("%s", (marked) => {
    expect(redact(marked.replace(/[«»]/g, ""))).toBe(marked.replace(/«.*?»/g, "REDACTED"));
  });
});

describe("leaves what only speaks of credentials", () => {
  it.each([
    'MountVolume.SetUp failed for volume "certs" : secret "db-password" not found',
    'MountVolume.SetUp succeeded for volume "default-token-x7k2p" (UniqueName: "kubernetes.io/secret/default-token-x7k2p")',
    "  default-token-x7k2p:\n    Type:        Secret (a volume populated by a Secret)\n    SecretName:  default-token-x7k2p",
    "      DB_PASSWORD:  <set to the key 'password' in secret 'db'>  Optional: false",
    'failed to fetch token: Post "https://localhost:6443/token": connection refused',
    "Unable to authenticate the request: invalid bearer token, token: expired at noon",
    'couldn\'t get secret: secrets "db" not found',
    '"Syncing" secret="kube-system/db" key="kube-system/coredns"',
    "--token-auth-file=/etc/tokens.csv --tls-private-key-file=/etc/a.key --client-key=/etc/pki/a.key",
    "automountServiceAccountToken: true\nsecret:\n  secretName: db\ntolerations:\n- key: node.kubernetes.io/not-ready",
    'FATAL:  password authentication failed for user "app"',
    "Access denied for user 'app'@'localhost' (using password: YES)",
    "Failed password for root; the password is incorrect; retrying with password authentication",
    "failed to read password: open /etc/db/password: no such file or directory",
    "couldn't find key DB_PASSWORD in Secret default/db-v2",
    "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      key: password\n      name: db-v2",
    '[{"value":"live","name":"MODE"},{"name":"DB_PASSWORD","valueFrom":{"secretKeyRef":{"name":"db","key":"password"}}}]',
    "Secret:&SecretVolumeSource{SecretName:db,} Secret:(*v1.SecretVolumeSource)(nil)",
    "password:  12 bytes",
    "the pod is identified by name, and logs in with the password from its Secret",
    '{"msg":"empty password=","bypass":"cache","proxy_pass":"upstream"}',
    "pods sk-sync-6b7c8d9f5d and dapi-test-pod, npm_config_registry, docker://nginx:1.27@sha256:abc",
    "root : PWD=/var/snap/7231 ; USER=root",
    'password= user=app token=""',
    "event coredns.17a8b9c0d1e2f3a4 and pulled quay.io/x/y:1@sha256:abc from https://localhost:443/a@b",
  ])("%s", (text) => expect(redact(text)).toBe(text));
});

it("removes a value of any length whole", () => {
  expect(redact(`token="${"a b ".repeat(50_000)}" user=app`)).toBe('token="REDACTED" user=app');
  expect(redact("password=".repeat(50_000))).toBe("password=REDACTED");
});

it("keeps JSON valid where a credential is a number", () => {
  expect(JSON.parse(redact('{"password": 123456, "n": 7}'))).toEqual({ password: 0, n: 7 });
});

it("leaves credentials when asked to", () => {
  const text = "password=Tr0ub4dor postgres://app:pw@db.example.org/x";
  expect(redact(text, { keep: ["credentials"] })).toBe(text);
});
