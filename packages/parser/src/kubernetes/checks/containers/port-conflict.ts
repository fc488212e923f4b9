import type { CitedLine } from "../../../model/root-cause.ts";
import { formatPath } from "../../cluster/path.ts";
import type { PlacedContainer } from "../../objects/pod-spec.ts";
import { citeField, rootCause } from "../blame.ts";
import type { Check, Files } from "../check.ts";
import { capture } from "../examples.ts";
import { FailingPod } from "../failing-pod.ts";
import { APP, CRASHING, podLog, running, till } from "../sample-objects.ts";
import { citeLogged, type Listening, listeningIn } from "./listening.ts";

const IN_USE = /address (?:is )?(?:already )?in use|port \S+ (?:was|is) already in use|EADDRINUSE/i;
const PORT = /\bport\W{1,3}(\d{2,5})\b|(?:\]|\*|\.\d+|localhost|[\s:"']):(\d{2,5})\b(?![.:]\d)/i;

interface Rival {
  who: string;
  evidence: CitedLine[];
  /** The setting to change, as a path in the workload. */
  field?: string;
  /** A container need not open a port that it declares. */
  isOnlyDeclared?: true;
}

const portsOf = ({ ports }: PlacedContainer): number[] =>
  ports.flatMap(({ containerPort, protocol = "TCP" }) => (containerPort && protocol === "TCP" ? containerPort : []));

/** Who else in the pod takes the port. */
function rivalFor(
  port: number,
  pod: FailingPod,
  victim: PlacedContainer | undefined,
  logged: Listening[],
): Rival | undefined {
  const others = pod.containers.filter((each) => each !== victim && (!each.isInit || each.restartPolicy === "Always"));
  const declares = victim && others.find((each) => portsOf(each).includes(port));
  if (declares) {
    const evidence = pod.cite("ports", `Container ${declares.name} declares port ${port}`, declares);
    return {
      who: `container ${declares.name}`,
      evidence,
      field: pod.containerPath(declares, "ports"),
      isOnlyDeclared: true,
    };
  }
  const line = logged.find((each) => each.port === port && others.some(({ name }) => name === each.container));
  const who = line
    ? `container ${line.container}`
    : others.length === 1
      ? `container ${others[0]!.name}`
      : "another container";
  const opened = citeLogged(line, `Container ${line?.container} opens port ${port}`);
  // A sidecar that a webhook injects is configured through the pod's annotations.
  const setsIt = new RegExp(`(?:status|admin|listen|proxy|inbound)[-_]?port\\W{1,6}${port}\\b`, "i");
  const [key] = [...(pod.object?.fields.metadata.annotations ?? [])].find((pair) => setsIt.test(pair.join("="))) ?? [];
  if (key === undefined || others.length === 0) return line && { who, evidence: opened };
  const path = formatPath(["metadata", "annotations", key]);
  const field = pod.path("").replace(/spec\.$/, path);
  return { who, field, evidence: [...opened, citeField(pod.object!, path, `This annotation sets port ${port}`)] };
}

function withSidecar(sidecarPort: number, ...lines: string[]): Files {
  const containers = [
    { ...APP, ports: [{ containerPort: 7000 }] },
    { name: "proxy", ports: [{ containerPort: sidecarPort }] },
  ];
  const status = running(CRASHING, { name: "proxy", ready: true, state: { running: {} } });
  return { ...capture(till({ containers }, status)), ...(lines.length > 0 && podLog("app", ...lines)) };
}

const BIND_FAILS = "listen tcp :7000: bind: address already in use";

export const PORT_CONFLICT: Check = {
  id: "port-conflict",
  explains: ["crashloop-backoff", "container-exited", "process-panic", "readiness-probe-failed", "pod-not-ready"],
  run(failure, cluster, logs) {
    const pod = new FailingPod(failure, cluster);
    const [line] = logs.search(failure.pod, IN_USE);
    const error = line?.message ?? (IN_USE.test(failure.lastWords ?? "") ? failure.lastWords : undefined);
    const statuses = pod.object?.fields.status.containerStatuses ?? [];
    const crashed = statuses.find(({ ready, restartCount }) => !ready && restartCount)?.name;
    if (!failure.ongoing && !line?.isNearEnd) return undefined;
    // Without the error, only a crash shows that the two really collide.
    if (error === undefined && crashed === undefined) return undefined;
    const victim = pod.container(crashed ?? line?.container ?? failure.values.container);
    const around = error?.slice(Math.max(0, error.search(IN_USE) - 100)).slice(0, 200) ?? "";
    const [, byWord, byColon] = PORT.exec(around) ?? [];
    const ports = (byWord ?? byColon) ? [Number(byWord ?? byColon)] : victim ? portsOf(victim) : [];
    const logged = listeningIn(failure, logs);
    const [known] = ports.flatMap((port) => {
      const rival = rivalFor(port, pod, victim, logged);
      return rival ? { port, ...rival } : [];
    });
    const onHost = pod.specWith("hostNetwork")?.hostNetwork === true;
    const isShared =
      onHost || pod.containers.filter(({ isInit, restartPolicy }) => !isInit || restartPolicy).length > 1;
    if (!known && !(error && isShared && line?.isNearEnd !== false)) return undefined;
    if (known?.isOnlyDeclared && error === undefined && failure.lastWords) return undefined;
    const port = known?.port ?? ports[0];
    const who =
      known?.who ?? (onHost ? "a program on its node, whose network it shares," : "another container of the pod");
    const cause = rootCause({
      kind: "port-conflict",
      resource: pod.ref,
      field: known?.field ?? (onHost ? pod.path("hostNetwork") : pod.containerPath(victim, "ports")),
      found: port?.toString(),
      text: `${victim ? `Container ${victim.name}` : "The program"} needs ${port ? `port ${port}` : "a port"}, which ${who} already uses.`,
      certainty: known && error ? "shown" : "likely",
      evidence: [...citeLogged(line, "The port is already in use"), ...failure.lines(), ...(known?.evidence ?? [])],
    });
    return { ...cause, nextSteps: [pod.show("See its containers' ports")] };
  },
  examples: [
    {
      broken: withSidecar(7000, BIND_FAILS),
      gives: { field: "spec.template.spec.containers[1].ports", found: "7000", certainty: "shown" },
      sound: withSidecar(7001, "cannot read the catalogue"),
    },
    { broken: withSidecar(7000), gives: { found: "7000", certainty: "likely" }, sound: withSidecar(7001) },
    {
      broken: { ...withSidecar(7001, BIND_FAILS), ...podLog("proxy", "admin server listening on 0.0.0.0:7000") },
      gives: { text: "Container app needs port 7000, which container proxy already uses." },
      sound: { ...capture(till({}, running(CRASHING))), ...podLog("app", BIND_FAILS) },
    },
  ],
};
