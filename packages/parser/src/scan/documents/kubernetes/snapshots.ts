// "Pod status" pod="shop/cart-0" node="wk-1" phase="Running" status="CrashLoopBackOff" ready="0/1" restarts=5
import type { WrittenTime } from "../../timestamps.ts";
import type { RawEntry } from "../../types.ts";
import { AT_CAPTURE, entryOf, type Lines, type Pairs, warningIf } from "../entry.ts";
import type { DocumentHost } from "../types.ts";

type Text = string | undefined;

/** The texts that an entry may give. Whatever is unknown is left out. */
type Texts<Key extends string> = { [K in Key]?: Text };

export type PodStatus = Texts<
  "pod" | "podUID" | "node" | "phase" | "status" | "ready" | "owner" | "claims" | "reason" | "message"
> & { restarts?: number | undefined };
export type Condition = Texts<"type" | "status" | "reason" | "message">;
export type NodeStatus = Texts<"node" | "nodeUID" | "status" | "hostname" | "internalIP" | "taints">;
export type ClaimStatus = Texts<"claim" | "claimUID" | "phase" | "volume" | "storageClass" | "usedBy">;
export type VolumeStatus = Texts<"volume" | "phase" | "claim" | "storageClass" | "driver" | "volumeHandle">;

/** One run of a container, present or past. */
export interface ContainerRun {
  state: Text;
  containerID: Text;
  reason: Text;
  exitCode: number | undefined;
  message: Text;
  /** When it started, if it is running, or when it finished. */
  since: WrittenTime | undefined;
  lines: Lines;
}

export interface Container {
  name: Text;
  isInit: boolean;
  ready: boolean | undefined;
  restarts: number | undefined;
  image: Text;
  memoryLimit: Text;
  run: ContainerRun | undefined;
  lastRun: ContainerRun | undefined;
}

const FINISHED = /^(?:Completed|Succeeded)$/;
/** Most of a node's conditions name a problem. These name a virtue. */
const GOOD_NODE_CONDITION = /(?:Ready|Healthy|Available|IsVoter)$/;
const BAD_WORKLOAD_CONDITION = /^(?:ReplicaFailure|Failed|FailureTarget)$/;
const GOOD_WORKLOAD_CONDITION = /^(?:Available|Progressing)$/;

function isHealthyPod({ status = "", ready = "" }: PodStatus): boolean {
  const [readyCount, total = readyCount] = ready.split("/");
  return FINISHED.test(status) || (status === "Running" && readyCount === total);
}

/** Words the status of objects, the same whether it was printed as JSON, YAML, a table or a description. */
export class Snapshots {
  constructor(
    private readonly host: DocumentHost,
    private readonly entries: RawEntry[],
  ) {}

  pod(status: PodStatus, lines: Lines, since?: WrittenTime): void {
    this.add("Pod status", status, !isHealthyPod(status), lines, since);
  }

  podCondition({ pod, phase }: PodStatus, condition: Condition, lines: Lines, since?: WrittenTime): void {
    if (condition.status === "True") return;
    this.add("Pod condition", { pod, ...condition }, phase !== "Succeeded", lines, since);
  }

  container({ pod }: PodStatus, container: Container): void {
    const { name: containerName, ready, restarts, image, memoryLimit, run, lastRun } = container;
    if (run) {
      const { containerID, state, reason, exitCode, message } = run;
      const healthy = state === "terminated" ? exitCode === 0 : state === "running" && ready !== false;
      const pairs = { pod, containerName, containerID, state, reason, exitCode, ready: ready?.toString(), restarts };
      this.add("Container status", { ...pairs, image, memoryLimit, message }, !healthy, run.lines, run.since);
    }
    if (lastRun?.state === "terminated") {
      const { containerID, reason, exitCode, message } = lastRun;
      const pairs = { pod, containerName, containerID, reason, exitCode, memoryLimit, message };
      this.add("Container last state", pairs, exitCode !== 0, lastRun.lines, lastRun.since);
    }
  }

  node(status: NodeStatus, lines: Lines, time?: WrittenTime): void {
    this.add("Node status", status, /NotReady|Unknown/.test(status.status ?? ""), lines, time);
  }

  nodeCondition(node: Text, condition: Condition, lines: Lines, since?: WrittenTime): void {
    const { type = "", status } = condition;
    const unhealthy =
      type === "Ready" ? status !== "True" : status === (GOOD_NODE_CONDITION.test(type) ? "False" : "True");
    if (unhealthy || type === "Ready") this.add("Node condition", { node, ...condition }, unhealthy, lines, since);
  }

  claim(status: ClaimStatus, lines: Lines): void {
    this.add("Claim status", status, status.phase !== "Bound", lines, undefined);
  }

  volume(status: VolumeStatus, lines: Lines, since?: WrittenTime): void {
    this.add("Volume status", status, !/^(?:Bound|Available|Released)$/.test(status.phase ?? ""), lines, since);
  }

  workloadCondition(kind: Text, object: Text, condition: Condition, lines: Lines, since?: WrittenTime): void {
    const { type = "", status } = condition;
    if (!(status === "True" ? BAD_WORKLOAD_CONDITION : GOOD_WORKLOAD_CONDITION).test(type)) return;
    this.add("Workload condition", { kind, object, ...condition }, true, lines, since);
  }

  private add(message: string, pairs: Pairs, unhealthy: boolean, lines: Lines, time = AT_CAPTURE): void {
    const statement = { message, pairs, level: warningIf(unhealthy), time, lines, extra: { snapshot: true as const } };
    this.entries.push(entryOf(this.host.stream("status", {}), statement));
  }
}
