import { listOf } from "../../failures/phrases.ts";
import type { Check } from "../check.ts";
import { podLog } from "../sample-objects.ts";
import { FailingProbe, PROBE_FAILURES } from "./failing-probe.ts";
import { citeLogged, listeningIn } from "./listening.ts";
import { killed, refusedOn, restarted, serving, unready } from "./sample-probes.ts";

const tcp = (port: number | string): object => ({ tcpSocket: { port } });
const RELAYED = serving({ readinessProbe: { httpGet: { path: "/app-health/app/readyz", port: 15020 } } });
const RELAY_FAILS = "HTTP probe failed with statuscode: 500";

export const PROBE_PORT: Check = {
  id: "probe-port",
  explains: PROBE_FAILURES,
  run(failure, cluster, logs) {
    const probe = new FailingProbe(failure, cluster);
    const { setting, container, passing, name } = probe;
    if (!setting?.handler || !container || setting.target === undefined) return undefined;
    const { port, target, handler } = setting;
    const isBadName = port === undefined && /strconv\.Atoi|port "?\S+ not found/.test(probe.errors);
    if (!isBadName && !(port && probe.isUnanswered && probe.isLasting)) return undefined;
    const logged = listeningIn(failure, logs).filter((line) => (line.container ?? container.name) === container.name);
    const declared = container.ports.flatMap(({ containerPort }) => containerPort ?? []);
    const served = [...logged.map((line) => line.port), ...(passing?.port ? [passing.port] : [])];
    // A pod's containers share their ports, and a port need not be declared.
    const isDeclared = probe.pod.containers.some(({ ports }) => ports.some((each) => each.containerPort === port));
    if (port && served.includes(port)) return undefined;
    // A program may open its ports one after another.
    const listensElsewhere = logged.some(({ message }) => /listening/i.test(message)) && !probe.isHasty;
    if (isDeclared ? !listensElsewhere || declared.length > 1 : served.length + declared.length === 0) return undefined;
    // A program that exits by itself refuses connections on the right port too.
    const exitsByItself = !probe.kills && probe.status?.lastState.terminated !== undefined;
    if (!isBadName && served.length === 0 && exitsByItself) return undefined;
    const both = declared.filter((each) => served.includes(each));
    const expected = listOf([...new Set([both, served, declared].find(({ length }) => length > 0))].map(String));
    const field = `${handler}.port`;
    return probe.cause("probe-port", field, {
      found: `${target}`,
      expected,
      text: isBadName
        ? `The ${name} probe calls the port named ${target}, and the container has no port of that name.`
        : `The ${name} probe calls port ${target}, and the container ${served.length > 0 ? "listens on" : "declares"} ${expected}.`,
      certainty: isBadName || (served.length > 0 && !isDeclared) ? "shown" : "likely",
      evidence: [
        ...probe.cite(setting, field, `The probe calls port ${target}`),
        ...(declared.length > 0
          ? probe.pod.cite("ports", `The container declares port ${declared.join(", ")}`, container)
          : []),
        ...citeLogged(logged[0], `The program listens on ${logged[0]?.port}`),
      ],
    });
  },
  examples: [
    {
      broken: killed({ livenessProbe: tcp(8080), readinessProbe: tcp("api") }, refusedOn(8080), 30, true),
      gives: {
        field: "spec.template.spec.containers[0].livenessProbe.tcpSocket.port",
        found: "8080",
        expected: "7000",
        certainty: "shown",
      },
      sound: killed({ livenessProbe: tcp("api"), readinessProbe: tcp("api") }, refusedOn(7000), 300, true),
    },
    {
      broken: restarted({ livenessProbe: tcp(8080), readinessProbe: tcp("api") }, refusedOn(8080), 2),
      gives: { found: "8080", expected: "7000" },
      sound: restarted({ livenessProbe: tcp("api"), readinessProbe: tcp("api") }, refusedOn(7000), 2),
    },
    {
      broken: { ...unready({ readinessProbe: tcp(7001) }, refusedOn(7001)), ...podLog("app", "listening on :7000") },
      gives: { found: "7001", expected: "7000", certainty: "shown" },
      sound: { ...unready({ readinessProbe: tcp(7001) }, refusedOn(7001)), ...podLog("app", "listening on :7001") },
    },
    {
      broken: unready({ readinessProbe: tcp(7001) }, RELAY_FAILS, RELAYED),
      gives: { found: "7001", certainty: "likely" },
      sound: unready({ readinessProbe: tcp(7000) }, RELAY_FAILS, RELAYED),
    },
    {
      broken: unready({ readinessProbe: tcp("web") }, 'strconv.Atoi: parsing "web": invalid syntax'),
      gives: { found: "web", certainty: "shown" },
      sound: unready({ readinessProbe: { httpGet: { port: 7001 } } }, "HTTP probe failed with statuscode: 503"),
    },
  ],
};
