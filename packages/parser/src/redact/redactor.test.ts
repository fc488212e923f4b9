import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { outlineOf, redactTexts } from "../testing/redact-texts.ts";

const UID = "3f2b8c1e-7d4a-4e9b-a6c5-1b2c3d4e5f60";

function incident({ node = "osprey-7", namespace = "harbour", workload = "ledger" } = {}) {
  const pod = `${workload}-6b7c8d9f5d-x2k4m`;
  const kubelet = (second, text) =>
    `Mar 14 09:00:${second} ${node} kubelet[812]: ${text.replace(/^./, `$&0314 09:00:${second}.000000     812 kubelet.go:9] `)}`;
  const backOff = (second) =>
    kubelet(
      second,
      String.raw`E"Error syncing pod, skipping" err="failed to \"StartContainer\" for \"${workload}\" with CrashLoopBackOff: \"back-off 40s restarting failed container=${workload} pod=${pod}_${namespace}(${UID})\"" pod="${namespace}/${pod}" podUID="${UID}"`,
    );
  return {
    "journal.log": [
      kubelet(10, `I"Successfully registered node" node="${node}"`),
      kubelet(11, `I"SyncLoop ADD" source="api" pods=["${namespace}/${pod}"]`),
      kubelet(12, `I"SyncLoop ADD" source="file" pods=["kube-system/kube-apiserver-${node}"]`),
      ...[20, 35, 50].map(backOff),
    ].join("\n"),
    "kube-controller-manager.log": [
      `I0314 09:00:55.000000       1 controller_utils.go:9] Recording status change NodeNotReady event message for node ${node}`,
      `I0314 09:00:56.000000       1 event.go:9] "Event occurred" object="${node}" kind="Node" reason="NodeNotReady" message="Node ${node} status is now: NodeNotReady"`,
    ].join("\n"),
    [`pods/${namespace}_${pod}_${UID}/${workload}/0.log`]:
      '2025-03-14T09:00:15.000000000Z stderr F {"level":"error","msg":"failed to reach the node: error 7"}\n',
  };
}

const redactorOf = (names?, options?) => redactTexts(incident(names), options).redactor;
const redact = (text, options?) => redactTexts({ "a.log": text }, options).redacted["a.log"];

it.each([
  "\x1b[36mINFO\x1b[0m[0000] login \x1b[36mpassword\x1b[0m=hush-91x \x1b[36muser\x1b[0m=kim",
  "INF login \x1b[36mpassword=\x1b[0mhush-91x user=kim",
  String.raw`{"log":"login \u001b[36mpassword\u001b[0m=hush-91x user=kim\n","stream":"stdout"}`,
])("removes a credential whose key is coloured (%#)", (text) => {
  expect(redact(text)).toBe(text.replace("hush-91x", "REDACTED"));
});

describe("names", () => {
  it.each([
    "ledger-6b7c8d9f5d-x2k4m_harbour(uid) and ReplicaSet/ledger-6b7c8d9f5d",
    "kube-scheduler-osprey-7 on osprey-7.lan, OSPREY-7 and Osprey-7",
    "data-ledger-0 registry.example/harbour/ledger:4.2 ledger.harbour.svc.cluster.local",
    "LEDGER_PORT LedgerClient myLedger ledger2 k8s_ledger_x_harbour_0",
    String.raw`run-ledger\x2d6b7c8d9f5d-osprey\x2d7.mount \"ledger\"\nharbour\u003eledger C:\harbour`,
    "?field=spec.nodeName%3Dosprey-7&at=harbour%2Fledger&again=x%252Fledger \u001b[1;31mledger",
  ])("are replaced alike in %s", (text) => {
    const redactor = redactorOf();
    const expected = text.replace(/ledger|harbour|osprey/gi, (word) => redactor.name(word));
    expect(redactor.text(text)).toBe(expected);
    expect(expected).not.toMatch(/ledger|harbour|osprey/i);
    expect(expected).toHaveLength(text.length);
  });

  it("stay if they are built in, also where one of their words is somebody's name", () => {
    const text = "kube-system/coredns-6b7c8d9f5d-x2k4m default kube-proxy etcd node-role.kubernetes.io/master";
    expect(redactorOf({ workload: "proxy", namespace: "system", node: "master" }).text(text)).toBe(text);
  });

  it("are learned from text that no entry is about", () => {
    const text =
      "kind: Deployment\nmetadata:\n  name: quill\n  namespace: scribes\nGET inkpot.cellar.svc by heron-6b7c8d9f5d-x2k4m";
    expect(redact(text)).not.toMatch(/quill|scribes|cellar|heron/);
  });

  it("are learned from tables of objects that have no status", () => {
    const services = "NAMESPACE   NAME   TYPE\ncellar      tap    ClusterIP\n";
    const onNode =
      "  Namespace   Name          CPU Requests\n  ---------   ----          ---\n  attic       moth-x2k4m    100m (2%)\n";
    expect(redact(`${services}\n${onNode}`)).not.toMatch(/cellar|attic|moth/);
  });

  it("hide a node's own domain, and keep its short name a part of the full one", () => {
    const redactor = redactorOf({ node: "osprey-7.fleet.tidewater.com" });
    expect(redactor.text("osprey-7.fleet.tidewater.com")).toBe(
      `${redactor.text("osprey-7")}.${redactor.text("fleet.tidewater.com")}`,
    );
    expect(redactor.text("osprey-7 git.tidewater.com")).not.toMatch(/osprey|tidewater/);
  });

  const words = ["web", "node", "error", "master", "failed", "api", "pod", "info", "status", "db", "kind", "container"];
  it.each(words.flatMap((word) => ["node", "namespace", "workload"].map((role) => [role, word])))(
    "leave the story as it was when a %s is called %s",
    (role, word) => {
      const { original, copy, redacted } = redactTexts(incident({ [role]: word }));
      expect(original.findings.length).toBeGreaterThan(0);
      expect(outlineOf(copy)).toEqual(outlineOf(original));
      const names = copy.resources.flatMap(({ name, namespace, aliases }) => [name, namespace, ...aliases]);
      expect(names.join(" ").split(/[ -]/)).not.toContain(word);
      expect(Object.keys(redacted).join("/").split(/[/_-]/)).not.toContain(word);
    },
  );

  it("never share a pseudonym, or get a real name as one", () => {
    const name = fc.stringMatching(/^[b-g][aeiou]?[b-g]?-\d$/);
    fc.assert(
      fc.property(fc.uniqueArray(name, { minLength: 50, maxLength: 200 }), (names) => {
        const lines = names.map((node) => `I0314 09:00:00.000000 1 a.go:9] "Seen" node="${node}"`);
        const { redactor } = redactTexts({ "a.log": lines.join("\n") });
        expect(new Set([...names, ...names.map((each) => redactor.name(each))]).size).toBe(2 * names.length);
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  it("give nothing of themselves to their pseudonyms but their length", () => {
    const other = { node: "falcon-7", namespace: "terrace", workload: "basket" };
    expect(redactTexts(incident(other)).redacted).toEqual(redactTexts(incident()).redacted);
  });

  it.each([
    ["nodes", "osprey-7"],
    ["namespaces", "harbour"],
    ["pods", "ledger-6b7c8d9f5d-x2k4m"],
  ])("stay when %s are kept", (category, name) => {
    const all = "osprey-7 harbour ledger-6b7c8d9f5d-x2k4m ledger".split(" ");
    const redactor = redactorOf({}, { keep: [category] });
    expect(all.filter((each) => redactor.text(each) === each)).toEqual([name]);
  });

  it("stay when workloads are kept, though their pods' names go", () => {
    const [workload, pod] = redactorOf({}, { keep: ["workloads"] })
      .text("ledger ledger-6b7c8d9f5d-x2k4m")
      .split(" ");
    expect([workload, pod.includes("ledger")]).toEqual(["ledger", false]);
  });
});

describe("addresses", () => {
  it("keep their subnets and their width, and match the host names made from them", () => {
    const text =
      "10.0.1.23 10.0.1.0/24 ip-10-0-1-23.ec2.internal 10-0-1-23.default.pod 23.1.0.10.in-addr.arpa x%3D10.0.1.23:80";
    expect(redact(text)).toBe(
      "10.1.1.10 10.1.1.0/24 ip-10-1-1-10.ec2.internal 10-1-1-10.default.pod 10.1.1.10.in-addr.arpa x%3D10.1.1.10:80",
    );
  });

  it("never share a pseudonym, or get a real address as one", () => {
    const address = fc.oneof(
      fc.ipV4(),
      fc.tuple(fc.nat(12), fc.nat(12)).map(([a, b]) => `10.${a}.1.${b}`),
    );
    const ordinary = address.filter((each) => !/^(0|127|169|2[2-5]\d)\./.test(each));
    fc.assert(
      fc.property(fc.uniqueArray(ordinary, { minLength: 100, maxLength: 300 }), (addresses) => {
        expect(new Set([...addresses, ...redact(addresses.join(" ")).split(" ")]).size).toBe(2 * addresses.length);
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  it("are one in each spelling of IPv6", () => {
    expect(
      redact("[fd00:10::a]:80 FD00:0010:0:0:0:0:0:A ip:fd00:10::a, fd00%3A10%3A%3Aa fe80::1c%eth0 2001:db8::1"),
    ).toBe("[2001:db8::2]:80 2001:db8::2 ip:2001:db8::2, 2001%3Adb8%3A%3A2 2001:db8::3%eth0 2001:db8::4");
  });

  it("are one in each spelling of an email address", () => {
    expect(
      redact(
        String.raw`<Ada.L+x@mail.example.org> ?to=ada.l%2Bx%40mail.example.org \nbo@example.net. http://h?to=bo@example.net`,
      ),
    ).toBe(
      String.raw`<user1@redacted.example> ?to=user1%40redacted.example \nuser2@redacted.example. http://h?to=user2@redacted.example`,
    );
  });

  it("are found after a key's colon, and before tcpdump's port", () => {
    expect(
      redact("HostIP:fd00:10:20:30:40:50:60:a,PodIP:fd00:1:2:3:4:5:6:7 IP 10.77.1.24.443 > 10.77.1.25.53: UDP"),
    ).toBe("HostIP:2001:db8::1,PodIP:2001:db8::2 IP 10.10.1.10.443 > 10.10.1.11.53: UDP");
  });

  it.each([
    "siobhan.o'brien@example.org",
    "o’neil@example.org",
    "jürgen@bücher.example",
    "иван@пример.рф",
    String.raw`j\u00fcrgen.o\u0027neil@b\u00fccher.example`,
    "j%C3%BCrgen@example.org",
  ])("include the whole of %s", (address) => {
    expect(redact(`to='${address}' sent`)).toBe("to='user1@redacted.example' sent");
  });

  it("are told from what looks like them", () => {
    const text =
      "127.0.0.1 0.0.0.0 [::1]:80 255.255.255.0 v1.2.3.4 1.2.3.4.5 25-12-10-11 10:11:12 02:42:ac:11:00:02 std::bad getty@tty1.service x@v1.2.3";
    expect(redact(text)).toBe(text);
  });

  it("stay when they are kept, unless one is a node's name", () => {
    const redactor = redactorOf({ node: "ip-10-0-1-23" }, { keep: ["ips", "emails"] });
    expect(redactor.text("10.0.1.24 fd00::a a@example.org ip-10-0-1-23")).toMatch(
      /^10.0.1.24 fd00::a a@example.org ip-10-1-/,
    );
  });
});

it("replaces a user's terms in any case and encoding, inside words too", () => {
  const text = String.raw`Tide Water tide%20water xTIDE+WATERx 4455667788 Bjørn Bj\u00f8rn bj%C3%B8rn a.*b aXXb`;
  const redacted = redact(text, { terms: ["tide water", "4455667788", "bjørn", "a.*b"] });
  expect(redacted).not.toMatch(/tide|water|4455667788|bj|a\.\*b/i);
  expect(redacted).toMatch(/ \d{10} .* aXXb$/);
});

it.each(["Acme Corp", "acme-corp", "AcmeCorp"])("finds the term %s however its words are joined", (term) => {
  const text = String.raw`acme-corp ACME_CORP acme.corp.example AcmeCorp Acme  Corp acme%2Dcorp acme\x2dcorp`;
  expect(redact(text, { terms: [term] })).not.toMatch(/acme|corp/i);
});

describe("users", () => {
  const audit = (username, more = {}) =>
    JSON.stringify({ kind: "Event", apiVersion: "audit.k8s.io/v1", verb: "patch", user: { username }, ...more });

  it.each(["marlowe", "oidc:Zoë Quill", "arn:aws:sts::210987654321:assumed-role/Ops/marlowe", "108234567890123456789"])(
    "lose the name %s wherever it stands, and keep one pseudonym",
    (name) => {
      const [record, prose] = redact(`${audit(name)}\nscaled by ${name}.`).split("\n");
      const { username } = JSON.parse(record).user;
      expect(username).not.toMatch(/marlowe|zoë|quill|210987654321|108234567890123456789/i);
      expect(prose).toBe(`scaled by ${username}.`);
    },
  );

  it("are found when impersonated, refused or bound to a role", () => {
    const text = [
      audit("system:admin", { impersonatedUser: { username: "marlowe" } }),
      String.raw`err="pods is forbidden: User \"quill\" cannot list resource"`,
      "subjects:\n- kind: User\n  name: tamsin",
    ].join("\n");
    expect(redact(text)).not.toMatch(/marlowe|quill|tamsin/);
  });

  it("stay if they are Kubernetes' own, or are kept", () => {
    const own = ["system:kube-scheduler", "system:serviceaccount:kube-system:job-controller"].map((name) =>
      audit(name),
    );
    expect(redact(own.join("\n"))).toBe(own.join("\n"));
    expect(redact(audit("marlowe"), { keep: ["users"] })).toBe(audit("marlowe"));
  });

  it("with an ordinary word for a name lose it only where it is a name", () => {
    expect(redact(`${audit("admin")}\nadmin port open`)).toMatch(/"username":"(?!admin)\w{5}".*\nadmin port open/);
  });
});

describe("a line that the runtime split", () => {
  const cri = (channel, tag, text) => `2025-03-14T09:00:15.000000000Z ${channel} ${tag} ${text}\n`;
  const docker = (log) => `${JSON.stringify({ log, stream: "stdout", time: "2025-03-14T09:00:15Z" })}\n`;
  const whole = "to harbour at 10.9.8.7 password=sesame done";

  it("is redacted as the whole line is, wherever it was cut", () => {
    const redactor = redactorOf();
    const expected = redactor.text(whole);
    for (let cut = 1; cut < whole.length; cut++) {
      const [head, tail] = [whole.slice(0, cut), whole.slice(cut)];
      const lines = redactor.text(cri("stdout", "P", head) + cri("stderr", "F", "between") + cri("stdout", "F", tail));
      const [first, between, last] = lines.split("\n").map((line) => line.slice(40));
      expect([first + last, between]).toEqual([expected, "between"]);
      const records = redactor
        .text(docker(head) + docker(`${tail}\n`))
        .trim()
        .split("\n");
      expect(records.map((record) => JSON.parse(record).log).join("")).toBe(`${expected}\n`);
    }
  });

  it("is redacted at any place in a long text", () => {
    const pieces = Array.from({ length: 4000 }, () => [
      cri("stdout", "P", `${"x ".repeat(300)}har`),
      cri("stdout", "F", "bour"),
    ]);
    const redacted = [...redactorOf().pieces(pieces.flat())];
    expect(redacted.length).toBeGreaterThan(1);
    expect(redacted.join("")).toHaveLength(pieces.flat().join("").length);
    expect(/har\n|bour/.test(redacted.join(""))).toBe(false);
  });
});

it("redacts a journal's message that is a list of bytes", () => {
  const redactor = redactorOf();
  const line = (message) => JSON.stringify({ MESSAGE: [...Buffer.from(message)] });
  expect(redactor.text(line("\u001b[31mharbour token=abc"))).toBe(
    line(`\u001b[31m${redactor.name("harbour")} token=REDACTED`),
  );
});
