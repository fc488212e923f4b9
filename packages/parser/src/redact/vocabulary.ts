import { BUILT_IN } from "../kubernetes/catalogue.ts";
import { SPELLINGS } from "../scan/mentions/spellings/index.ts";

/** What formats, documents and layouts are recognised by. The words of rules and spellings are added to these. */
const SYNTAX_WORDS = `
  trace debug verbose fine info information informational notice normal warn warning err error errors severe crit
  critical alert emerg emergency fatal panic dpanic dbg inf wrn trc ftl exception traceback caused cause fail fails
  goroutine stack stacktrace crashed level levelname loglevel lvl severity msg logger caller thread asctime stream
  streams stdout stderr jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july
  august september october november december mon tue wed thu fri sat sun utc gmt cet cest est edt pst pdt ist jst
  action age annotations applied audit begin begins ends body code comm component conditions configuration controlled
  controllers count cursor date desired details effect entries env exe fields finished first group header identifier
  ingestion insert involved items join kernel label labels limits line lines logs metadata modes mounted mounts names
  nominated none note null number objects oom payload pid previous progressing proto realtime regarding released
  replicas reporting requests resources restart results role roles rotated selector series serial stage statuses
  strategy subobject syslog systemd table taints template text times tolerations transition unit uri username value
  values verb yaml json jsonl csv txt tar tgz zip zst bound true false yes eof tcp udp tls http sudo describe kubectl
  journal journalctl journald dmesg minikube sosreport sos commands cluster control plane proxy hyperkube
  kubenswrapper openshift google googleapis compute com org net var lib usr etc dev proc sys tmp bin opt
  post put patch head all can has this that not job jobs cronjob deployments replicaset statefulset daemonset
  io k8s k3s rke2 microk8s svc redacted blanked
  pending scheduling gated creating initializing init terminating completed succeeded unknown lost replica failure last`;

/** Words of many names and of much prose. Alone, one of them gives nothing away unless it is a whole name. */
const COMMON_WORDS = `
  adapter admin agent alerts alpha analytics apiserver application apps authentication autoscaler backend backup batch
  beta blue bridge broker build builder bundle canary catalog central certs channel charts cleaner cleanup collector
  common console consumer core credential cronjobs custom dashboard demo deploy detector develop development discovery
  docs domain east edge engine example executor export exporter feature filter frontend gateway general global graph
  green guard handler home identity images import indexer ingress injector input install installer integration
  keeper large leases lifecycle linux listener loader logging login machine mail main management medium mesh metrics
  micro migrate migration migrator monitor monitoring multus networking nginx nodepool north notification office
  operators output package page pages pipeline plugins pool primary private processor prod producer production
  profile project pruner public publisher query queue redis region registrar registry release report reports resizer
  resolver rest revision router runner sample samples search secondary servers session setup shared shell sidecar site
  small snapshot snapshotter south spot stable staging standard static store support tasks test testing tests tool
  tools tracing tuning updater upgrade upload users validation validator vault view west windows work worker workers
  writer zone apiserver postgres mysql kafka prometheus grafana coredns kindnet istio envoy helm calico cilium flannel ubuntu`;

function wordsOf(text: string): string[] {
  return (text.match(/[A-Z]?[a-z][a-z\d]+/g) ?? []).map((word) => word.toLowerCase());
}

function parserWords(): Set<string> {
  const sources = [
    ...BUILT_IN.wordings.flatMap(({ cues = [], match }) => [...cues, match?.source]),
    ...SPELLINGS.flatMap(({ cues, pattern }) => [...cues, pattern]),
  ].join(" ");
  const literal = sources.replace(/\\[a-zA-Z]|\(\?<\w+>/g, " ");
  // "[Dd]eleting" holds a word, and "[a-z]" none.
  const spelled = literal.replace(/\[[A-Za-z]([A-Za-z])\]/g, "$1").replace(/\[[^\]]*\]/g, " ");
  return new Set(wordsOf(`${spelled} ${SYNTAX_WORDS}`));
}

let reserved: Set<string> | undefined;
let common: Set<string> | undefined;

/** Whether replacing this word wherever it stands could change how a log is read. It is in lower case. */
export function isReserved(word: string): boolean {
  reserved ??= parserWords();
  return word.length <= 2 || /^[\da-f]{1,4}$/.test(word) || reserved.has(word);
}

export function isOrdinary(word: string): boolean {
  common ??= new Set(wordsOf(COMMON_WORDS));
  return common.has(word) || isReserved(word);
}
