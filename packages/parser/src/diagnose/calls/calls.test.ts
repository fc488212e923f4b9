import { describe, expect, it } from "vitest";
import {
  database,
  failing,
  listed,
  logOf,
  REFUSED,
  STOCK,
  service,
  tillFails,
  withEnv,
  workload,
} from "../../kubernetes/checks/calls/examples.ts";
import { apiObject, capture } from "../../kubernetes/checks/examples.ts";
import { clusterObject } from "../../kubernetes/checks/sample-objects.ts";
import { analyse } from "../../testing/analyse.ts";

const findingsIn = (files) => analyse(files).findings;
const UNSELECTED = [workload("stock"), service("stock", { selector: { app: "stock-v2" } })];

describe("failed calls", () => {
  it("gives kubectl exec the namespace before the program's arguments", () => {
    const spec = { dnsPolicy: "None", dnsConfig: { nameservers: ["10.200.0.9"] } };
    const [finding] = findingsIn(tillFails("java.net.UnknownHostException: stock", STOCK, { spec }));
    expect(finding.nextSteps[0].command).toBe("kubectl exec deployment/till -n depot -- cat /etc/resolv.conf");
  });

  it("follows calls that hang until they are cancelled", () => {
    const cancelled = (port) =>
      tillFails(
        "rpc error: code = Canceled desc = context canceled",
        [workload("stock"), service("stock", {}, port)],
        withEnv({ STOCK_ADDR: "stock:8080" }),
      );
    expect(findingsIn(cancelled({ targetPort: 9090 }))[0]).toMatchObject({
      kind: "call-failed",
      rootCause: { kind: "service-port", certainty: "likely" },
    });
    expect(findingsIn(cancelled({})).filter(({ kind }) => kind === "call-failed")).toEqual([]);
  });

  it("tells callers that fail on one database as one story, with the database first", () => {
    const names = ["till", "mail", "stock", "post"];
    const [first, ...others] = findingsIn({
      ...listed(...names.map((name) => workload(name, { crashes: true })), database("books", 3306)),
      ...Object.assign({}, ...names.map((name) => failing(name, "SQLException: Too many connections"))),
    });
    expect(first).toMatchObject({ attempts: 16, rootCause: { resource: "Deployment/depot/books" } });
    expect(first.title).toMatch(
      /^\w+, \w+ and 2 more cannot connect to books \(logged 16 times\): .*Too many connections$/,
    );
    expect(others).not.toEqual([]);
    for (const { causes } of others) expect(causes).toContain(first.id);
  });

  it("makes the callers of a pod that cannot start an effect of that pod's finding", () => {
    const [crash, calls] = findingsIn(tillFails(REFUSED, [workload("stock", { crashes: true }), service("stock")]));
    expect(crash.kind).toBe("crashloop-backoff");
    expect(calls).toMatchObject({ kind: "call-failed", causes: [crash.id] });
  });

  it("blames the program that made the call, and not the one that its error was passed back to", () => {
    const stock = [workload("stock", withEnv({ MAIL_ADDR: "male:8080" })), service("stock")];
    const error = "rpc error: code = Internal desc = dial tcp: lookup male on 10.96.0.10:53: no such host";
    const [finding] = findingsIn(
      tillFails(error, [...stock, workload("mail"), service("mail")], withEnv({ STOCK: "stock:8080" })),
    );
    expect(finding.title).toMatch(/^stock cannot resolve male:8080/);
    expect(finding.rootCause).toMatchObject({ resource: "Deployment/depot/stock", expected: "mail:8080" });
  });

  it("needs only tables", () => {
    const tables = (selector, endpoints) => `$ kubectl get services -n depot -o wide
NAME    TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)    AGE   SELECTOR
stock   ClusterIP   10.96.4.7    <none>        8080/TCP   9d    ${selector}
$ kubectl get endpoints -n depot
NAME    ENDPOINTS       AGE
stock   ${endpoints.padEnd(16)}9d
$ kubectl get deployments -n depot -o wide
NAME    READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES      SELECTOR
stock   1/1     1            1           9d    app          stock:4.2   app=stock
`;
    const causeIn = (text) => findingsIn({ "get.txt": text, ...failing("till", REFUSED) })[0]?.rootCause?.kind;
    expect(causeIn(tables("app=stok", "<none>"))).toBe("service-selector");
    expect(causeIn(tables("tier=back", "10.8.1.9:8080"))).not.toBe("service-selector");
  });

  it("counts a driver's bare error with the one that gives its reason", () => {
    const bare = "ERROR CommunicationsException: Communications link failure";
    const log = logOf("till", [bare, `${bare}: UnknownHostException: books`, bare]);
    const calls = findingsIn({ ...listed(workload("till", { crashes: true }), database("books", 3306)), ...log });
    expect(calls.filter(({ kind }) => kind === "call-failed")).toMatchObject([
      { attempts: 3, rootCause: { kind: "dns-broken" } },
    ]);
  });

  it("says so when the address is a guess", () => {
    const [finding] = findingsIn(tillFails("no healthy upstream", UNSELECTED, withEnv({ STOCK: "stock:8080" })));
    expect(finding).toMatchObject({
      rootCause: { kind: "service-selector", certainty: "likely" },
      unknowns: [expect.any(String)],
    });
  });

  it.each([
    REFUSED,
    "lookup stock on 10.96.0.10:53: no such host",
    'pq: password authentication failed for user "till"',
  ])("raises nothing for a program that got through after: %s", (error) => {
    const log = logOf("till", [...new Array(5).fill(`WARN retrying: ${error}`), "INFO connected", "INFO listening"]);
    expect(findingsIn({ ...listed(workload("till"), ...STOCK, database("books", 5432)), ...log })).toEqual([]);
  });

  it("reports calls that keep failing for no visible reason as minor, with no cause", () => {
    expect(findingsIn({ ...listed(workload("till"), ...STOCK), ...failing("till", REFUSED, 40) })).toMatchObject([
      { kind: "call-failed", severity: "minor", rootCause: null },
    ]);
  });

  it.each([
    '503 UH 0 19 2 - "-" "curl/8.5.0" "7f3a" "stock:8080" "-"',
    '503 UH no_healthy_upstream - "-" 0 19 0 - "-" "curl/8.5.0" "7f3a" "shop.example" "-" outbound|8080||stock.depot.svc.cluster.local - 10.96.4.7:8080 10.8.1.4:40112 - default',
    '503 UF,URX "-" "-" 0 91 3 - "-" "curl/8.5.0" "7f3a" "stock:8080" "10.8.1.9:8080" - - 10.96.4.7:8080 10.8.1.4:40112 -',
  ])("resolves where Envoy sent a request: %s", (rest) => {
    const line = `[2024-06-11T08:00:00.000Z] "GET / HTTP/1.1" ${rest}`;
    const [finding] = findingsIn({ ...listed(workload("edge"), ...UNSELECTED), ...logOf("edge", [line, line, line]) });
    expect(finding.title).toBe("edge cannot reach stock (logged 3 times): GET / gets status 503");
  });

  it("resolves ingress-nginx's upstream names", () => {
    const line = `10.8.0.1 - - [11/Jun/2024:08:00:00 +0000] "GET / HTTP/1.1" 503 190 "-" "curl/8.5.0" 80 0.000 [depot-stock-8080] [] - - - - 7f3a`;
    const [finding] = findingsIn({ ...listed(workload("edge"), ...UNSELECTED), ...logOf("edge", [line, line, line]) });
    expect(finding.title).toBe("edge cannot reach stock (logged 3 times): GET / gets status 503");
  });
});

describe("with no failed call", () => {
  const later = (objects) => ({ "later.json": capture(objects.flat())["objects.json"].replaceAll('"7"', '"9"') });
  const before = { "before.json": capture(STOCK.flat())["objects.json"] };

  it("a mismatch is minor, and not known to fail", () => {
    expect(findingsIn(listed(...UNSELECTED))).toMatchObject([
      { kind: "service-unreachable", severity: "minor", status: "unknown", rootCause: { kind: "service-selector" } },
    ]);
    expect(findingsIn(listed(...STOCK))).toEqual([]);
  });

  it("a proven mismatch in a Service that is needed is ongoing, though every pod and node is ready", () => {
    const node = clusterObject("v1", "Node", "larch-3", {
      status: { conditions: [{ type: "Ready", status: "True" }] },
    });
    const files = {
      ...listed(workload("till", withEnv({ STOCK_ADDR: "stock:8080" })), ...UNSELECTED, node),
      ...logOf("till", new Array(400).fill("INFO sold an item")),
    };
    expect(findingsIn(files)).toMatchObject([{ severity: "minor", status: "ongoing", current: true, outcome: null }]);
  });

  const callingFrom = (env) =>
    listed(workload("till", withEnv(env)), ...STOCK, workload("mail"), service("mail"), service("edge"));

  it.each(["stock:9090", "stok-svc:8080", "mail:8080", "10.96.9.9:8080"])("the address %s is minor", (address) => {
    const [finding, ...others] = findingsIn(callingFrom({ STOCK_ADDR: address, MAIL_ADDR: "mail:8080" }));
    expect(finding).toMatchObject({
      severity: "minor",
      status: "unknown",
      rootCause: { kind: "wrong-host", resource: "Deployment/depot/till", expected: "stock:8080", certainty: "likely" },
    });
    expect(finding.nextSteps[0].command).toContain("kubectl set env deployment/till --list");
    expect(others).toEqual([]);
  });

  it.each([
    { STOCK_ADDR: "stock:8080", HELP_ADDR: "help-desk:80" },
    { STOCK_ADDR: "edge:8080", MAIL_ADDR: "edge:8080" },
    { STOCK_ADDR: "stock.example.com:443" },
  ])("an unused, proxied or outside address is no finding: %o", (env) => {
    expect(findingsIn(callingFrom(env))).toEqual([]);
  });

  it("a Service that lost its endpoints is a finding", () => {
    expect(findingsIn({ ...before, ...later(UNSELECTED) })).toMatchObject([
      { title: "Service stock lost its endpoints", severity: "major", status: "ongoing" },
    ]);
  });

  it("a port that lost its target is a finding, and one that was added is not", () => {
    const withPorts = (...ports) => ({ ...before, ...later([workload("stock"), service("stock", { ports })]) });
    expect(findingsIn(withPorts({ port: 8080, targetPort: 9090 }))).toMatchObject([
      { status: "ongoing", rootCause: { kind: "service-port" } },
    ]);
    expect(findingsIn(withPorts({ port: 8080, targetPort: 8080 }, { port: 9090, targetPort: "metrics" }))).toEqual([]);
  });

  it("a workload that lost its replicas is a finding, unless KEDA scales it or it never had any", () => {
    const idle = [workload("stock", { replicas: 0 }), service("stock")];
    const scaler = apiObject("keda.sh/v1alpha1", "ScaledObject", "queue", {
      spec: { scaleTargetRef: { name: "stock" } },
    });
    const lossesIn = (files) => findingsIn(files).filter(({ kind }) => kind === "service-unreachable");
    expect(lossesIn({ ...before, ...later(idle) })).toMatchObject([
      { status: "ongoing", rootCause: { kind: "scaled-to-zero", found: "0", expected: "1" } },
    ]);
    expect(lossesIn({ ...before, ...later([...idle, scaler]) })).toEqual([]);
    expect(lossesIn(later(idle))).toEqual([]);
  });
});
