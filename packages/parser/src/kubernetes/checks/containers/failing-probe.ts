import type { CauseKind, CitedLine } from "../../../model/root-cause.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { podsOf } from "../../cluster/relations.ts";
import type { PlacedContainer, Probe } from "../../objects/pod-spec.ts";
import type { ContainerStatus } from "../../objects/pod-status.ts";
import { rootCause } from "../blame.ts";
import type { Cause, Failure } from "../check.ts";
import { FailingPod } from "../failing-pod.ts";

const PROBE_KEYS = ["livenessProbe", "readinessProbe", "startupProbe"] as const;
const HANDLERS = ["httpGet", "grpc", "tcpSocket"] as const;

/** Few programs start faster than this, under a CPU limit. */
const HASTY_SECONDS = 10;

export const PROBE_FAILURES = ["liveness-probe-failed", "readiness-probe-failed", "startup-probe-failed"];

export interface ProbeSetting extends Probe {
  key: (typeof PROBE_KEYS)[number];
  /** Undefined for a command. */
  handler: (typeof HANDLERS)[number] | undefined;
  /** As written: a number or a name. */
  target: number | string | undefined;
  /** Undefined for a name that no port has. */
  port: number | undefined;
}

function probesOf(container: PlacedContainer): ProbeSetting[] {
  return PROBE_KEYS.flatMap((key) => {
    const probe = container[key];
    if (probe === undefined) return [];
    const handler = HANDLERS.find((each) => probe[each]);
    const target = handler && probe[handler]?.port;
    const port =
      typeof target === "string" ? container.ports.find(({ name }) => name === target)?.containerPort : target;
    return { ...probe, key, handler, target, port };
  });
}

/** A service mesh points the pod's probes at its proxy, which makes the call that the workload asks for. */
function asWritten(pod: FailingPod, container: PlacedContainer): PlacedContainer {
  const isRewritten = probesOf(container).some(({ httpGet }) => httpGet?.path?.startsWith("/app-health/"));
  const written = pod.sources
    .slice(1)
    .flatMap(({ containers }) => containers.filter(({ name }) => name === container.name));
  return (isRewritten && written.find((each) => probesOf(each).length > 0)) || container;
}

/** The probe that a failure is about, and what its pod shows of the container's other probes. */
export class FailingProbe {
  readonly pod: FailingPod;
  readonly key: ProbeSetting["key"];
  /** "liveness", "readiness" or "startup". */
  readonly name: string;
  /** What the kubelet said of its failures. */
  readonly errors: string;
  /** Undefined if no spec is at hand, or several containers could be meant. */
  readonly container: PlacedContainer | undefined;
  readonly setting: ProbeSetting | undefined;
  readonly others: ProbeSetting[];
  readonly status: ContainerStatus | undefined;
  /** A proxy made the call, so the kubelet's error is only "HTTP 500". */
  readonly isRelayed: boolean;

  constructor(
    private readonly failure: Failure,
    private readonly cluster: Cluster,
  ) {
    const { container: named, port } = failure.values;
    this.pod = new FailingPod(failure, cluster);
    this.name = failure.kind.split("-")[0]!;
    this.key = `${this.name}Probe` as ProbeSetting["key"];
    this.errors = failure.messages?.().join("\n") ?? "";
    const statuses = [
      ...(this.pod.object?.fields.status.initContainerStatuses ?? []),
      ...(this.pod.object?.fields.status.containerStatuses ?? []),
    ];
    const statusOf = (container: PlacedContainer | undefined) => statuses.find(({ name }) => name === container?.name);
    const hints: ((container: PlacedContainer) => boolean)[] = [
      ({ name }) => name === named,
      (each) =>
        this.key === "readinessProbe" ? statusOf(each)?.ready === false : Boolean(statusOf(each)?.restartCount),
      (each) => probesOf(each).some((probe) => probe.key === this.key && `${probe.port}` === port),
      () => true,
    ];
    const probed = this.pod.containers.filter((each) => each[this.key]);
    const [ran] = hints.map((fits) => probed.filter(fits)).find(({ length }) => length === 1) ?? [];
    this.container = ran && asWritten(this.pod, ran);
    this.isRelayed = this.container !== ran;
    this.status = statusOf(ran);
    const all = this.container ? probesOf(this.container) : [];
    this.setting = all.find(({ key }) => key === this.key);
    this.others = all.filter(({ key }) => key !== this.key);
  }

  /** Nothing answered, as opposed to an answer that says that the program is unwell. */
  get isUnanswered(): boolean {
    if (this.isRelayed) return this.errors.includes("statuscode: 500");
    return /connection refused|failed to connect service|dial tcp \S+: i\/o timeout/.test(this.errors);
  }

  /** The Event for a kill may have been dropped, but the signal still shows in the exit code. */
  get kills(): boolean {
    const { exitCode, reason } = this.status?.state.terminated ?? this.status?.lastState.terminated ?? {};
    if (this.key === "readinessProbe" || reason === "OOMKilled") return false;
    if (/probe, will be restarted|it will be killed/.test(this.errors)) return true;
    // A program that handles the signal exits with 0, and one in Go with 2. Either may also be its own doing.
    const stoppedQuietly = (exitCode === 0 || exitCode === 2) && !this.failure.lastWords && this.passing !== undefined;
    return exitCode === 137 || exitCode === 143 || stoppedQuietly;
  }

  /** From the container's start to the failure that kills it. */
  get secondsAllowed(): number {
    const { initialDelaySeconds = 0, periodSeconds = 10, failureThreshold = 3 } = this.setting ?? {};
    return initialDelaySeconds + periodSeconds * (failureThreshold - 1);
  }

  /** It kills a container before most programs have opened their ports. */
  get isHasty(): boolean {
    return this.key !== "readinessProbe" && this.secondsAllowed < HASTY_SECONDS;
  }

  /** A probe that any pod's start or a moment's load makes fail proves nothing about its settings. */
  get isLasting(): boolean {
    if (this.key !== "readinessProbe") return this.kills && !this.worksElsewhere();
    return this.failure.ongoing && this.status?.ready !== true && !this.worksElsewhere();
  }

  /** The container's other probe, if the pod shows that it passes. So the program is up. */
  get passing(): ProbeSetting | undefined {
    const { ready, restartCount, state } = this.status ?? {};
    if (this.key !== "readinessProbe")
      return ready ? this.others.find(({ key }) => key === "readinessProbe") : undefined;
    return state?.running && restartCount === 0 ? this.others.find(({ key }) => key === "livenessProbe") : undefined;
  }

  cite(probe: ProbeSetting | undefined, field: string, caption: string): CitedLine[] {
    return probe ? this.pod.cite([probe.key, field].filter(Boolean).join("."), caption, this.container) : [];
  }

  /** `field` is within the probe. */
  cause(kind: CauseKind, field: string, cause: Omit<Parameters<typeof rootCause>[0], "kind">): Cause {
    const path = this.pod.containerPath(this.container, [this.key, field].filter(Boolean).join("."));
    const evidence = [...this.failure.lines(), ...cause.evidence];
    const nextSteps = [this.pod.show("See its probes and ports")];
    return { ...rootCause({ ...cause, kind, resource: this.pod.ref, field: path, evidence }), nextSteps };
  }

  /** A replica with the same settings is ready, and was never restarted. */
  private worksElsewhere(): boolean {
    const { object } = this.pod;
    const owner = object?.owner;
    const workload = this.pod.workload;
    if (!owner || !workload || owner.kind !== "ReplicaSet") return false;
    return podsOf(this.cluster, workload).some(
      (each) =>
        each !== object && each.owner?.name === owner.name && each.health?.ok && each.columns.get("RESTARTS") === "0",
    );
  }
}
