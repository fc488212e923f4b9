import { MINUTE_US, SECOND_US } from "../../../model/time.ts";
import { error, event, info } from "../../wordings/examples.ts";
import { NODE_REGISTERED } from "../../wordings/nodes.ts";
import { matching, NETWORK_ERRORS, reasons, UNREACHABLE_HOST } from "../../wordings/patterns.ts";
import { JOB_OR_CLAIM_CREATED, POD_CREATED } from "../../wordings/pod-start.ts";
import { REPLICAS_FAILING } from "../../wordings/status.ts";
import type { Wording } from "../../wordings/wording.ts";
import { API_HEALTH, onNode, podLogs, sh, step } from "../commands.ts";
import type { FailureKind } from "../failure-kind.ts";
import { atStartUp, onceOver, stoppedWithin } from "../harmless.ts";
import { because, cannot, forHowLong, ifKnown, listOf, reasonsOf, SOME_PROGRAM, shared, times } from "../phrases.ts";

const LEASE = /(?:lease |resource lock |lock=")(?<lease>[\w.-]+\/[\w.-]*\w)/;

const LEASE_ACQUIRED: Wording = {
  id: "lease-was-acquired",
  versions: "1.17, 1.34, 1.35, 1.36+",
  caption: "The lease is acquired",
  outcome: "Recovered when the lease was acquired",
  cues: ["acquired lease"],
  match: matching(/succ?essfully acquired lease/, LEASE),
  examples: [
    info("successfully acquired lease kube-system/kube-scheduler"),
    info('"Successfully acquired lease" lock="kube-system/kube-scheduler"'),
  ],
  counterExamples: [info("attempting to acquire leader lease kube-system/kube-scheduler...")],
};

const CACHES_SYNCED: Wording = {
  id: "caches-are-synced",
  versions: "1.17, 1.34",
  caption: "The client has listed what it needs",
  outcome: "Recovered when the client's caches were filled",
  cues: ["Caches are synced", "Caches populated"],
  match: /Caches (?:are synced|populated)/,
  examples: [info("Caches are synced for node config")],
  counterExamples: [info("Waiting for caches to sync for node config")],
};

/** A path that only the Kubernetes API has, unlike /api/v1 alone. */
const API_URL =
  /https?:\/\/(?<endpoint>[^/\s"]+)\/(?:api\/v1\/(?:watch\/)?(?:namespaces|nodes|pods|services|endpoints|configmaps|secrets|persistentvolume|replicationcontrollers|events)|apis\/[a-z.]+\/v\d|(?:version|api)\?timeout=|(?<=:6?443\/)version")/;

/** Not every timeout: a caller's own deadline also passes while the API server is only slow. */
const UNREACHABLE = reasons(
  [/i\/o timeout|Client\.Timeout|handshake timeout/, "requests time out"],
  [/client connection lost/, "the connection was cut"],
  ...UNREACHABLE_HOST,
);

const apiUnreachable: FailureKind = {
  slug: "apiserver-unreachable",
  name: "The API server cannot be reached",
  severity: "critical",
  severityOf: (facts) => (facts.ongoing || facts.attempts > 1 ? undefined : "minor"),
  subject: ["writer"],
  retryUs: 15 * SECOND_US,
  signs: [
    {
      id: "api-call-fails",
      versions: "1.17, 1.34",
      caption: "A call to the API server fails",
      cues: ["dial tcp", "Client.Timeout", "handshake timeout", "client connection lost"],
      match: matching([API_URL, UNREACHABLE.pattern]),
      examples: [
        error(
          'Get "https://10.8.0.1:6443/api/v1/nodes?limit=500": dial tcp 10.8.0.1:6443: connect: connection refused',
        ),
        error('Get "https://10.8.0.1:443/version": dial tcp 10.8.0.1:443: i/o timeout'),
        error("Get http://127.0.0.1:8080/api/v1/pods: dial tcp 127.0.0.1:8080: getsockopt: connection refused"),
      ],
      counterExamples: [error('Get "http://metrics:9090/api/v1/query": dial tcp: connect: connection refused')],
    },
    {
      id: "api-connection-fails",
      versions: "1.17, 1.34, 1.36+",
      caption: "A connection to the API server fails",
      cues: ["connection to the server", "Unable to connect to the server", "Unable to write event"],
      match: matching(
        /connection to the server (?<endpoint>\S+) was refused|Unable to (?:connect to the server|write event).{0,300}dial tcp (?<endpoint_2>[\w.-]+:\d+)/,
        UNREACHABLE.pattern,
      ),
      examples: [
        error("The connection to the server 10.8.0.1:6443 was refused - did you specify the right host or port?"),
        "Unable to connect to the server: dial tcp 10.8.0.1:6443: i/o timeout",
      ],
      counterExamples: [error("Unable to connect to the server: x509: certificate signed by unknown authority")],
    },
  ],
  clearedBy: [LEASE_ACQUIRED, NODE_REGISTERED, CACHES_SYNCED],
  causedBy: ["cert-expired", "etcd-no-space", "etcd-unavailable"],
  harmless: [
    atStartUp(2 * MINUTE_US, "Components that start with the API server retry until it is up.", 15 * SECOND_US),
    stoppedWithin(20 * SECOND_US, "Clients retry, and a restart of one API server takes this long."),
    {
      reason: "The API server was stopped on purpose, as in a rollout, and its clients retried until it was back.",
      when: "an API server's pod was told to stop just before, and it is over within 5m",
      holds: ({ recovered, fellSilent, shownHealthy, signsUs, followsStopOf }) =>
        (recovered || fellSilent || shownHealthy) && signsUs <= 5 * MINUTE_US && followsStopOf(/^kube-apiserver-/),
    },
  ],
  title: (facts) =>
    `${facts.who} ${cannot(facts)} reach the API server${ifKnown(" at ", shared(facts, "endpoint"))}${forHowLong(facts)}${because(reasonsOf(facts, UNREACHABLE.say))}`,
  unknowns: ["Whether the API server was down, or the load balancer or network before it."],
  nextSteps: ({ values }) => [
    API_HEALTH,
    step("Try that address", sh`curl -gks --max-time 5 ${values.endpoint && `https://${values.endpoint}/livez`}`),
  ],
};

const forbidden: FailureKind = {
  slug: "rbac-denied",
  name: "A controller lacks a permission",
  severity: "minor",
  subject: ["writer"],
  retryUs: MINUTE_US,
  signs: [
    {
      id: "request-forbidden",
      versions: "1.17, 1.34, 1.36+",
      caption: "The API server forbids the request",
      notInId: ["namespace"],
      cues: ["is forbidden: User"],
      match:
        /is forbidden: User "(?<user>[^"]+)" cannot (?<verb>\w+) (?:resource ")?(?<resource>[\w./]+)(?:.{0,120}? in the namespace "(?<namespace>[\w-]+)")?/,
      examples: [error('pods is forbidden: User "system:serviceaccount:depot:till" cannot list resource "pods"')],
      counterExamples: [error('pods "till-x" is forbidden: exceeded quota: team')],
    },
  ],
  clearedBy: [CACHES_SYNCED, NODE_REGISTERED],
  groupBy: ["user"],
  harmless: [
    atStartUp(2 * MINUTE_US, "Requests are forbidden until a new API server has loaded its roles.", 30 * SECOND_US),
    stoppedWithin(MINUTE_US, "Requests are forbidden until a new API server has loaded its roles."),
    {
      reason: "The control plane's own roles are made by the API server, a few seconds after it starts to serve.",
      when: "the user is the scheduler or the controller-manager, for up to 30s",
      holds: ({ values, signsUs }) =>
        /^system:kube-(?:scheduler|controller-manager)$/.test(values.user!) && signsUs <= 30 * SECOND_US,
    },
  ],
  title: ({ values, ongoing, pods }) =>
    `${values.user} ${ongoing ? "is" : "was"} forbidden to ${values.verb} ${values.resource}${ifKnown(", in ", pods)}`,
  unknowns: ["Whether the role or its binding is missing."],
  nextSteps: ({ values: { user, namespace } }) => [
    // The list is of one namespace, and of what may be done in all.
    step(
      "List what it may do",
      sh`kubectl auth can-i --list --as ${user} -n ${namespace}` ?? sh`kubectl auth can-i --list --as ${user}`,
    ),
  ],
};

const RENEWAL_REASONS = reasons([/etcdserver: /, "etcd did not answer in time"], ...NETWORK_ERRORS);

const leaderLost: FailureKind = {
  slug: "leader-election-lost",
  name: "A controller loses its leader lease",
  severity: "major",
  subject: ["writer"],
  retryUs: MINUTE_US,
  timing: "moment",
  signs: [
    {
      id: "lease-not-renewed",
      versions: "1.17, 1.34, 1.35, 1.36+",
      caption: "The lease cannot be renewed",
      cues: ["Failed to renew lease"],
      match: matching(/failed to renew lease/, LEASE),
      examples: [
        info("failed to renew lease kube-system/kube-scheduler: timed out waiting for the condition"),
        info('"Failed to renew lease" lock="kube-system/kube-scheduler" err="context deadline exceeded"'),
      ],
      counterExamples: [info("successfully renewed lease kube-system/kube-scheduler")],
    },
    {
      id: "leadership-lost",
      versions: "1.17, 1.34, 1.36+",
      caption: "The program gives up its leadership, and exits",
      cues: ["election lost", "stopped leading", "lost master"],
      match: matching(/leader ?election lost|^"?(?:stopped leading|lost master)/),
      examples: [error('"Leaderelection lost"'), error('"problem running manager" err="leader election lost"')],
      counterExamples: [event("LeaderElection", "larch-3_5f2d became leader", "Lease/kube-scheduler")],
    },
  ],
  clearedBy: [LEASE_ACQUIRED],
  context: [
    {
      id: "lease-call-fails",
      versions: "1.17, 1.34, 1.35, 1.36+",
      caption: "A call for the lease fails",
      cues: ["retrieving resource lock", "retrieving lease lock", "Failed to update lock", "Failed to update lease"],
      match: matching(
        /error retrieving (?:resource|lease) lock|Failed to update lock|Failed to update lease.* lock="/,
        RENEWAL_REASONS.pattern,
      ),
      examples: [
        error("error retrieving resource lock kube-system/kube-scheduler: context deadline exceeded"),
        error('"Failed to update lease" err="context deadline exceeded" lock="kube-system/kube-scheduler"'),
      ],
    },
  ],
  identifiedBy: ["lease"],
  causedBy: ["apiserver-unreachable", "etcd-slow", "etcd-no-space", "etcd-unavailable"],
  title(facts) {
    const leases = facts.all("lease").map((lease) => lease.split("/")[1]!);
    const what = leases.length > 1 ? `${leases.length} leader leases` : `the leader lease${ifKnown(" ", leases[0])}`;
    const often = facts.many || leases.length > 1 ? "" : times(facts.attempts);
    const isKnown = facts.who === SOME_PROGRAM && leases.length === 1 && /^(?:kube|cloud)-[a-z-]+$/.test(leases[0]!);
    const lost = isKnown ? `${leases[0]} lost its leader lease` : `${facts.who} lost ${what}`;
    return `${lost}${often}${because(reasonsOf(facts, RENEWAL_REASONS.say))}`;
  },
  unknowns: ["Whether the API server was slow, or the program was starved of CPU."],
  nextSteps(facts) {
    const [namespace, name] = facts.values.lease?.split("/") ?? [];
    const holder = step("See who holds the lease now", sh`kubectl get lease ${name} -n ${namespace}`);
    return [holder, API_HEALTH, podLogs(facts, "previous")];
  },
};

const certExpired: FailureKind = {
  slug: "cert-expired",
  name: "A certificate has expired",
  severity: "critical",
  severityOf: onceOver("major"),
  subject: ["writer"],
  retryUs: MINUTE_US,
  signs: [
    {
      id: "certificate-out-of-date",
      versions: "1.17, 1.34, 1.36+",
      caption: "The certificate is refused",
      cues: ["has expired", "is expired", "expired certificate"],
      match: matching(
        /certificate\s+has expired|tls: expired certificate|client certificate (?:in (?<path>\S+) )?is expired/,
        /(?:is after|is expired:) (?<expiry>\d{4}-\d\d-\d\d)|is before (?<start>\d{4}-\d\d-\d\d)/,
        /(?<client>Unable to authenticate|client certificate)/,
      ),
      examples: [
        error("http: TLS handshake error from 10.8.0.4:51234: remote error: tls: expired certificate"),
        error('"Unable to authenticate the request" err="x509: certificate has expired or is not yet valid"'),
        error(
          "part of the existing bootstrap client certificate in /etc/kubernetes/kubelet.conf is expired: 2024-05-02",
        ),
      ],
      counterExamples: [error("the token has expired")],
    },
  ],
  groupBy: ["expiry"],
  title({ who, values }) {
    const what = `a ${values.client ? "client " : ""}certificate${ifKnown(" in ", values.path)}`;
    if (values.start) return `${what} is not valid until ${values.start}, by the clock of ${who}`;
    return `${what} ${values.expiry ? `expired on ${values.expiry}` : "has expired"}${who === SOME_PROGRAM ? "" : `, says ${who}`}`;
  },
  unknowns: ["Whose certificate it is, and whether the clock is right."],
  nextSteps: (facts) => [
    step("On a control-plane node: list the expiry dates", "kubeadm certs check-expiration"),
    onNode(facts, "check the clock", "timedatectl status"),
  ],
};

const WEBHOOK_REASONS = reasons(
  [/no endpoints available for service "([^"]+)"/, "service $1 has no ready pod"],
  [/service "([^"]+)" not found/, "service $1 does not exist"],
  ...NETWORK_ERRORS,
);

const webhookFailed: FailureKind = {
  slug: "webhook-failed",
  name: "An admission webhook cannot be called",
  severity: "major",
  severityOf: (facts) => (facts.values.policy === "open" ? "minor" : undefined),
  subject: ["workload", "writer"],
  retryUs: MINUTE_US,
  signs: [
    {
      id: "webhook-call-fails",
      versions: "1.17, 1.34, 1.36+",
      caption: "The call to the webhook fails",
      cues: ["calling webhook", "calling admission webhook"],
      match: matching(
        /failed calling (?:admission )?webhook(?: "|, failing (?<policy>open|closed) )(?<webhook>[\w.-]*\w)/,
        WEBHOOK_REASONS.pattern,
      ),
      examples: [
        error("Failed calling webhook, failing closed guard.example.com: context deadline exceeded"),
        error('Internal error occurred: failed calling admission webhook "guard.example.com": connection refused'),
      ],
      counterExamples: [error('admission webhook "guard.example.com" denied the request')],
    },
  ],
  clearedBy: [POD_CREATED, JOB_OR_CLAIM_CREATED],
  confirmedBy: [REPLICAS_FAILING],
  identifiedBy: ["webhook"],
  groupBy: ["webhook"],
  harmless: [stoppedWithin(30 * SECOND_US, "Calls fail while a webhook's pod starts.")],
  title: (facts) =>
    `Webhook ${listOf(facts.all("webhook"))} ${cannot(facts)} be called${forHowLong(facts)}, so requests ${facts.values.policy === "open" ? "pass unchecked" : `${facts.ongoing ? "are" : "were"} refused`}${because(reasonsOf(facts, WEBHOOK_REASONS.say))}`,
  unknowns: ["Whether the webhook also blocks the pods that would serve it."],
  nextSteps: () => [
    step("Find its service", "kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o yaml"),
    step("See which services have endpoints", "kubectl get endpointslices -A"),
  ],
};

export const CONTROL_PLANE_KINDS = [apiUnreachable, forbidden, leaderLost, certExpired, webhookFailed];
