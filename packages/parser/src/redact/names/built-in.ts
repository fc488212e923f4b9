const NAMESPACE =
  /^(?:default|kube-(?:system|public|node-lease|flannel)|local-path-storage|(?:calico|gke-managed)-system|openshift(?:-.+)?)$/;

/** What Kubernetes and its usual distributions run, under the same names in every cluster. */
const WORKLOADS = `
  kube-apiserver kube-controller-manager kube-scheduler kube-proxy kube-dns kube-dns-autoscaler kube-addon-manager
  cloud-controller-manager etcd coredns node-local-dns metrics-server cluster-autoscaler node-problem-detector
  konnectivity-agent konnectivity-server kubernetes-dashboard kube-state-metrics kubelet kubernetes containerd docker
  crio dockerd systemd kernel pause storage-provisioner local-path-provisioner kindnet kube-flannel kube-flannel-ds
  calico-node calico-typha calico-kube-controllers cilium cilium-operator weave-net aws-node ebs-csi-node
  ebs-csi-controller efs-csi-node pdcsi-node csi-azuredisk-node`
  .trim()
  .split(/\s+/);

/** No name is replaced within these, even if it is one of their words. */
export const BUILT_IN_PHRASES = [
  ...WORKLOADS.filter((name) => name.includes("-")),
  ...["kube-system", "kube-public", "kube-node-lease", "kube-api-access", "cluster.local", "kubernetes.io", "k8s.io"],
  ...["master", "control-plane", "worker"].map((role) => `node-role.kubernetes.io/${role}`),
];

const WORKLOAD_SET = new Set(WORKLOADS);

/** The words of a name that say what it is and not whose. The layout of a kind export depends on the first three. */
export const ROLE_WORDS: ReadonlySet<string> = new Set([
  "control",
  "plane",
  "worker",
  "master",
  "node",
  "gke",
  "aks",
  "pool",
  "kube",
  "openshift",
  ...WORKLOADS.filter((name) => !name.includes("-")),
]);

/** The ends of host names that a cloud or a convention gives. */
export const PUBLIC_DOMAIN =
  /(?:^|\.)(?:(?:ec2|[a-z]{2}(?:-[a-z]+)+-\d\.compute)\.internal|cluster\.local|internal|local|localdomain|lan|com|net|org)$/;

export function isBuiltInNamespace(name: string): boolean {
  return NAMESPACE.test(name);
}

/** OpenShift keeps the namespaces with its prefix to itself. */
export function isBuiltInWorkload(name: string, namespace: string | null): boolean {
  return WORKLOAD_SET.has(name) || (namespace?.startsWith("openshift-") ?? false);
}

/** The identities of Kubernetes itself and of its usual installers, which name no person. */
export function isBuiltInUser(name: string): boolean {
  return (
    /^(?:(?:system|eks|kube):|(?:kubernetes-(?:super-)?admin|aksService|\(blanked\))$)/.test(name) ||
    WORKLOAD_SET.has(name)
  );
}

export function isBuiltInNode(name: string): boolean {
  return /^(?:localhost(?:\.localdomain)?|\(none\))$/.test(name);
}
