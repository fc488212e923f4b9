import { z } from "zod";

export const MAX_LINES = 10_000;

const Named = z.object({ name: z.string() });
const State = z.object({
  waiting: z.unknown().optional(),
  terminated: z.object({ exitCode: z.number().optional() }).optional(),
});
const Statuses = z.array(Named.extend({ state: State.optional(), lastState: State.optional() })).default([]);
const Pod = z.object({
  metadata: Named.extend({ namespace: z.string() }),
  spec: z.object({
    nodeName: z.string().optional(),
    initContainers: z.array(Named).default([]),
    containers: z.array(Named),
  }),
  status: z
    .object({
      phase: z.string().optional(),
      conditions: z.array(z.object({ type: z.string(), status: z.string() })).default([]),
      initContainerStatuses: Statuses,
      containerStatuses: Statuses,
    })
    .prefault({}),
});
type Pod = z.infer<typeof Pod>;

export interface ContainerLog {
  /** "shop/cart-0/app", for people. */
  name: string;
  /** In the archive. must-gather's layout, which tells the pod, the container and the run. */
  path: string;
  args: ["logs", ...string[]];
  /** 0 for a pod that is not ready, 1 for one that has restarted, and 2 for the rest. */
  rank: number;
}

export const HEALTHY_RANK = 2;

function rankOf({ status }: Pod): number {
  if (status.phase === "Succeeded") return HEALTHY_RANK;
  if (!status.conditions.some((each) => each.type === "Ready" && each.status === "True")) return 0;
  return status.containerStatuses.some(({ lastState }) => lastState?.terminated) ? 1 : HEALTHY_RANK;
}

function logsOfPod(pod: Pod, sinceS: number): ContainerLog[] {
  const { metadata, spec, status } = pod;
  if (!spec.nodeName) return [];
  return [...spec.initContainers, ...spec.containers].flatMap(({ name }) => {
    const { state, lastState } =
      [...status.initContainerStatuses, ...status.containerStatuses].find((each) => each.name === name) ?? {};
    const logOf = (run: "current" | "previous", ...flags: string[]): ContainerLog => ({
      name: `${metadata.namespace}/${metadata.name}/${name}${run === "previous" ? " (previous)" : ""}`,
      path: `namespaces/${metadata.namespace}/pods/${metadata.name}/${name}/${name}/logs/${run}.log`,
      args: [
        "logs",
        `pod/${metadata.name}`,
        "-n",
        metadata.namespace,
        "-c",
        name,
        "--timestamps",
        `--tail=${MAX_LINES}`,
        ...flags,
      ],
      rank: rankOf(pod),
    });
    // The last words of a run that failed matter however old they are.
    const since = state?.terminated?.exitCode ? [] : [`--since=${sinceS}s`];
    return [
      ...(lastState?.terminated ? [logOf("previous", "--previous")] : []),
      // A waiting container has no current run, and kubectl would print the previous one again.
      ...(state?.waiting ? [] : [logOf("current", ...since)]),
    ];
  });
}

/** The logs that a list of pods has, from `kubectl get pods -o json`. */
export function containerLogsOf(podList: Buffer, sinceS: number): ContainerLog[] {
  const { items } = z.object({ items: z.array(Pod) }).parse(JSON.parse(String(podList)));
  return items.flatMap((pod) => logsOfPod(pod, sinceS));
}
