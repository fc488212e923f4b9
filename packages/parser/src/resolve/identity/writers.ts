import type { EntryIndex } from "../../scan/table.ts";
import type { IdentityColumns } from "../columns.ts";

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

const KUBELET = 1;
const CONTROLLER = 2;

function rolesOfStreams(count: number, stream: Uint32Array, shape: Uint32Array, roleOfShape: Uint8Array): Uint8Array {
  const roles = new Uint8Array(count);
  for (let entry = 0, { length } = shape; entry < length; entry++) {
    const role = roleOfShape[shape[entry]!]!;
    if (role !== 0) roles[stream[entry]!]! |= role;
  }
  return roles;
}

/** k3s and MicroK8s run the kubelet and the controllers in one process, so there the call site decides. */
export function classifyWriters({ streams, shapes, stream, shape }: IdentityColumns): Writers {
  const roleOfShape = Uint8Array.from(
    shapes,
    ({ site }) => (KUBELET_SITE.test(site) ? KUBELET : 0) | (CONTROLLER_SITE.test(site) ? CONTROLLER : 0),
  );
  const roles = rolesOfStreams(streams.length, stream, shape, roleOfShape);
  const isAgent = Uint8Array.from(streams, ({ component, origin }, index) => {
    if (roles[index]! & CONTROLLER) return 0;
    return Number(roles[index] === KUBELET || (origin.pod === undefined && NODE_AGENT.test(component)));
  });
  return { isLocal: (entry) => isAgent[stream[entry]!] === 1 || (roleOfShape[shape[entry]!]! & KUBELET) !== 0 };
}
