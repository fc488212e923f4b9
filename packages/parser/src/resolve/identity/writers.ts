import type { EntryIndex, EntryTable } from "../../scan/table.ts";

/** Programs that speak only of their own node's pods. */
const NODE_AGENT =
  /^(?:kubelet|kubenswrapper|containerd|cri-?o|cri-dockerd|docker|conmon|kernel$|systemd$)|-containerd$/;
const KUBELET_SITE =
  /(?:^|\/)(?:kubelet\w*|kuberuntime_\w+|pod_workers|prober|reconciler_common|status_manager|eviction_manager|docker_manager|pod_container_deletor|pod_startup_latency_tracker|remote_runtime|topology_manager|volume_manager|container_manager_\w+)\.go:/;
const CONTROLLER_SITE =
  /(?:^|\/)(?:controllermanager|garbagecollector|node_?(?:lifecycle_)?controller|attach_detach_controller|replica_set|controller_utils|scheduler|schedule_one|node_status_updater)\.go:/;

export interface Writers {
  /** Whether a node's own agent wrote the entry, so that the pods and volumes it names are on that node. */
  isLocal(entry: EntryIndex): boolean;
}

/** k3s and MicroK8s run the kubelet and the controllers in one process, so there the call site decides. */
export function classifyWriters({ streams, shapes, stream, shape, count }: EntryTable): Writers {
  const byKubelet = Uint8Array.from(shapes, ({ site }) => Number(KUBELET_SITE.test(site)));
  const byController = Uint8Array.from(shapes, ({ site }) => Number(CONTROLLER_SITE.test(site)));
  const hasKubelet = new Uint8Array(streams.length);
  const hasController = new Uint8Array(streams.length);
  for (let entry = 0; entry < count; entry++) {
    hasKubelet[stream[entry]!]! |= byKubelet[shape[entry]!]!;
    hasController[stream[entry]!]! |= byController[shape[entry]!]!;
  }
  const isAgent = Uint8Array.from(streams, ({ component, origin }, index) => {
    if (hasController[index] === 1) return 0;
    return Number(hasKubelet[index] === 1 || (origin.pod === undefined && NODE_AGENT.test(component)));
  });
  return { isLocal: (entry) => isAgent[stream[entry]!] === 1 || byKubelet[shape[entry]!] === 1 };
}
