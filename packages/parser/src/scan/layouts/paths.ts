// bundle.tar.gz/var/log/pods/shop_cart-0_0b1f6c1e-7d0a-4c55-9d3e-52a1c7e0f9b4/app/0.log
import type { Origin } from "../types.ts";
import { originOfCommand } from "./commands.ts";
import { LABEL, NAME } from "./names.ts";

const NAMESPACE = `(?<namespace>${LABEL})`;
const POD = `(?<pod>${NAME})`;
const CONTAINER = `(?<container>${LABEL})`;
/** A static pod's UID is a hash without dashes. */
const POD_UID = "(?<podUid>[0-9a-f-]{36}|[0-9a-f]{32})";
const PROGRAMS = `kubelet kube-apiserver kube-controller-manager kube-scheduler kube-proxy cloud-controller-manager etcd
  containerd crio docker dockerd cri-dockerd k3s rke2-server rke2-agent cluster-autoscaler node-problem-detector ipamd`;
const PROGRAM = PROGRAMS.split(/\s+/).join("|");

/** The ends of paths, of which the first that fits counts. Each named group is a field of the origin. */
const LAYOUTS: RegExp[] = [
  // /var/log/pods, also in a kind export and a sosreport
  `${NAMESPACE}_${POD}_${POD_UID}/${CONTAINER}/\\d+\\.log`,
  // /var/log/pods, when its folders were named by UID alone
  `pods/${POD_UID}/${CONTAINER}[/_]\\d+\\.log`,
  // /var/log/containers
  `${POD}_${NAMESPACE}_${CONTAINER}-(?<containerId>[0-9a-f]{64})\\.log`,
  // Docker's json-file driver
  "(?<containerId>[0-9a-f]{64})-json\\.log",
  // must-gather
  `namespaces/${NAMESPACE}/pods/${POD}/${CONTAINER}/\\k<container>/logs/(?:(?<previous>previous)[^/]*|current[^/]*|rotated/[^/]+)`,
  "host_service_logs/[a-z]+/(?<component>[\\w-]+)_service\\.log",
  `nodes/(?<node>${NAME})/\\k<node>_logs_(?<component>[\\w-]+)`,
  "audit_logs/(?<component>[a-z-]+)/[^/]+\\.log",
  // troubleshoot.sh
  `cluster-resources/pods/logs/${NAMESPACE}/${POD}/(?<container>${LABEL}?)(?<previous>-previous)?(?<!-logs-errors)\\.log`,
  // kubectl cluster-info dump. Any folder may hold a logs.txt, so one of the two names must be of Kubernetes' making.
  `(?<namespace>kube-system)/${POD}/logs\\.txt`,
  `${NAMESPACE}/(?<pod>${NAME}-[b-df-hj-np-tv-z24-9]{8,10}-[b-df-hj-np-tv-z24-9]{5})/logs\\.txt`,
  // troubleshoot.sh's logs collector, in a folder of the user's naming
  `support-bundle[^/]*/(?:[^/]+/){0,3}(?<pod>${NAME}-[b-df-hj-np-tv-z24-9]{5})/(?<container>${LABEL}?)(?<previous>-previous)?(?<!-errors)\\.log`,
  // Rancher's log collector joins namespace and pod with a dash, so only a known namespace can be told apart.
  `podlogs/(?<namespace>kube-system|(?:cattle|longhorn|calico)-system|ingress-nginx)-(?<pod>${NAME}?)(?<previous>-previous)?`,
  // microk8s inspect
  "snap\\.microk8s\\.daemon-(?<component>[\\w-]+)/journal\\.log",
  // A file named after its program, anywhere
  `(?<component>${PROGRAM})(?:\\.service)?(?:\\.log|\\.txt|\\.INFO|\\.WARNING|\\.ERROR)?`,
  // What people call the output of `kubectl logs --previous`
  "[^/]+[._-](?<previous>previous)\\.(?:log|txt)",
].map((layout) => new RegExp(`(?:^|/)${layout}$`));

/** The folders that hold one node's files. */
const NODE_FOLDERS: RegExp[] = [
  // kind names its nodes CLUSTER-control-plane and CLUSTER-worker2.
  `(${NAME}-(?:control-plane|worker)\\d*)/(?:(?:kubelet|containerd|journal|serial)\\.log|containers/[^/]+-[0-9a-f]{64}\\.log|pods/[^/_]+_[^/_]+_[^/]+/[^/]+/\\d+\\.log)$`,
  // sosreport-HOST[-CASE]-DATE-RANDOM. What its kubectl calls print is about the whole cluster.
  "sosreport-([A-Za-z0-9][A-Za-z0-9.-]{0,62}?)(?:-\\d{7,})?-\\d{4}-\\d\\d-\\d\\d-[a-z]{7}/(?:var/log|sos_commands/(?!kubernetes|openshift)[^/]+)/",
  // A folder for each node, with files that only a node can give.
  `nodes/(?!logs?/)(${NAME})/(?:[^/]+/){0,2}(?:${PROGRAM}|journal|systemctl|dmesg|kernel|syslog|messages)[^/]*$`,
].map((folder) => new RegExp(`(?:^|/)${folder}`));

/** What logrotate, the kubelet and compressors add: ".1", "-20240305", ".20240305-101112", ".gz". */
const ROTATION = /(?:(?<=\.log)[.-]\d[\d-]{0,20})?(?:\.(?:gz|xz|zst|bz2))?$/;
/** sosreport names a file after its command, with underscores for spaces. */
const SOS_COMMAND = /(?:^|\/)sos_commands\/(?:[^/]+\/)+([^/]+)$/;
/** Layouts lie at the end of a path, however long its prefix. */
const LONGEST_TAIL = 1024;

function originOfLayout(path: string): Origin {
  const command = SOS_COMMAND.exec(path)?.[1];
  if (command) return originOfCommand(command.replaceAll("_", " ")) ?? {};
  for (const layout of LAYOUTS) {
    const groups = layout.exec(path)?.groups;
    if (!groups) continue;
    const { previous, ...names } = groups;
    const origin: Origin = names;
    if (origin.container) origin.component = origin.container;
    if (previous) origin.previous = true;
    return origin;
  }
  return {};
}

/** Who wrote a file, as far as the end of its path says. */
export function originOfPath(fileName: string): Origin {
  const path = fileName.slice(-LONGEST_TAIL).replaceAll("\\", "/").replace(ROTATION, "");
  const origin = originOfLayout(path);
  const node = NODE_FOLDERS.map((folder) => folder.exec(path)?.[1]).find(Boolean);
  return node ? { node, ...origin } : origin;
}

/** "kubelet" for "node-1/kubelet.log.2.gz". */
export function nameOfFile(fileName: string): string {
  const base = fileName.slice(fileName.lastIndexOf("/") + 1);
  return base.replace(/(?:\.(?:log|txt|out|md|jsonl?|gz|xz|zst|\d+)){1,4}$/i, "") || base;
}
