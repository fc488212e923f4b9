import { MINUTE_US, SECOND_US } from "../../../model/time.ts";
import { error, etcd, info } from "../../wordings/examples.ts";
import { matching, NETWORK } from "../../wordings/patterns.ts";
import type { Wording } from "../../wordings/wording.ts";
import { ETCD_STATUS, onNode, step } from "../commands.ts";
import type { FailureKind } from "../failure-kind.ts";
import { atStartUp, stoppedWithin } from "../harmless.ts";
import { because, forHowLong, ifKnown, reasonsOf, SOME_PROGRAM } from "../phrases.ts";

const SLOW_DISK: Wording = {
  id: "etcd-sync-slow",
  versions: "etcd 3.4, 3.6",
  caption: "A write to etcd's disk takes over a second",
  cues: ["slow fdatasync", "sync duration of"],
  match: matching(/slow fdatasync|sync duration of/, /(?:took="|duration of )(?<seconds>\d+)(?:\.\d+)?s/),
  examples: [etcd("slow fdatasync", { took: "2.41s" }), error("wal: sync duration of 1.9s, expected less than 1s")],
};

const etcdSlow: FailureKind = {
  slug: "etcd-slow",
  name: "etcd is slow",
  severity: "major",
  subject: ["writer"],
  retryUs: 30 * SECOND_US,
  signs: [
    SLOW_DISK,
    {
      id: "etcd-request-stalls",
      versions: "etcd 3.4, 3.6",
      caption: "A request takes seconds",
      cues: ["took too long"],
      match: /took too long(?: [([]|" took=")(?:(?<seconds>\d+)(?:\.\d+)?s|\d+m\d)/,
      examples: [
        etcd("apply request took too long", { took: "3.52s" }),
        error("apply entries took too long [3.51s for 1 entries]"),
        error('read-only range request "key:x" took too long (2.1s) to execute'),
      ],
      counterExamples: [etcd("apply request took too long", { took: "104.2ms" })],
    },
  ],
  title(facts) {
    const worst = facts.greatest("seconds");
    const what = facts.saw(SLOW_DISK) ? "requests and disk writes" : "requests";
    return `etcd ${facts.ongoing ? "is" : "was"} slow${ifKnown(" in ", facts.pods)}: ${what} took ${worst > 0 ? `as long as ${worst}s` : "over a minute"}`;
  },
  unknowns: ["Whether the disk, the CPU or the network between members is the limit."],
  nextSteps: (facts) => [ETCD_STATUS, onNode(facts, "watch the disk's latency", "iostat -x 2 5")],
};

/** The API server's trace of a slow request, with one of its steps. */
function trace(step: string): string {
  const header = 'Trace[71]: "Update" resource:leases (11-Jun-2024 08:15:35.118) (total time: 7002ms):';
  return `${info(header)}\nTrace[71]:  ---${step} (08:15:42.120)]`;
}

function clientRetry(method: string, code: string): string {
  const fields = { method: `/etcdserverpb.${method}`, error: `rpc error: code = ${code} desc = x` };
  return etcd("retrying of unary invoker failed", fields);
}

const PORT_REFUSED: Wording = {
  id: "etcd-refuses-client",
  versions: "1.17, 1.34",
  caption: "etcd's client port refuses the connection",
  cues: ["createTransport failed to connect"],
  match: /createTransport failed to connect.{0,400}:2379: (?:connect|getsockopt): connection refused/s,
  examples: [
    error("grpc: addrConn.createTransport failed to connect: dial tcp 10.8.0.7:2379: connect: connection refused"),
  ],
  counterExamples: [
    error("grpc: addrConn.createTransport failed to connect: dial tcp 10.8.0.7:9555: connect: connection refused"),
  ],
};

const REQUEST_FAILS: Wording = {
  id: "etcd-request-fails",
  versions: "1.17, 1.34; etcd 3.4, 3.6+",
  caption: "A request to etcd fails",
  cues: ["etcdserver: request timed out", "etcdserver: no leader", "etcd MemberList", "local etcd status"],
  match: /etcdserver: (?:request timed out|no leader)|failed to get etcd MemberList|Failed to check local etcd status/,
  examples: [error("rpc error: code = Unavailable desc = etcdserver: request timed out")],
  counterExamples: [error("etcdserver: mvcc: required revision has been compacted")],
};

const etcdUnavailable: FailureKind = {
  slug: "etcd-unavailable",
  name: "etcd has no quorum, or cannot be reached",
  severity: "critical",
  // One member that was down for a while is what a quorum is for, and one failed request is retried.
  severityOf({ values, ongoing, attempts, harmProven, saw }) {
    const isOneMember = values.peer !== undefined || (saw(PORT_REFUSED) && !saw(REQUEST_FAILS) && !harmProven);
    return !ongoing && (isOneMember || attempts === 1) ? "minor" : undefined;
  },
  subject: ["writer"],
  retryUs: 15 * SECOND_US,
  signs: [
    {
      id: "etcd-peer-unreachable",
      versions: "etcd 3.4, 3.6",
      caption: "A member cannot reach its peer",
      cues: ["prober detected unhealthy", "could not connect", "failed to reach the peer"],
      match: matching(
        /(?<peer>)(?:prober detected unhealthy status|health check for peer|failed to reach the peer)/,
        NETWORK.pattern,
      ),
      examples: [etcd("prober detected unhealthy status", { error: "dial tcp 10.8.0.7:2380: i/o timeout" })],
    },
    PORT_REFUSED,
    REQUEST_FAILS,
    {
      id: "etcd-write-abandoned",
      versions: "1.34",
      caption: "The API server waits seconds for etcd, and gives up",
      addedLater: true,
      provesHarm: true,
      affectsCluster: true,
      cues: ["Txn call failed", "total time: "],
      match: /"Txn call failed" err:context (?:canceled|deadline exceeded) (?:[4-9]|\d{2,})\d{3}ms/,
      examples: [trace('"Txn call failed" err:context deadline exceeded 6999ms')],
      counterExamples: [trace('"Txn call failed" err:context canceled 612ms')],
    },
    {
      id: "etcd-client-times-out",
      versions: "1.34",
      caption: "A call to etcd times out",
      addedLater: true,
      cues: ["retrying of unary invoker failed"],
      match: /^"retrying of unary invoker failed".{0,400}etcdserverpb\.KV\/.{0,100}code = DeadlineExceeded/,
      examples: [clientRetry("KV/Txn", "DeadlineExceeded")],
      // A caller that goes away cancels its call, and a health check asks one member alone.
      counterExamples: [clientRetry("KV/Txn", "Canceled"), clientRetry("Maintenance/Status", "DeadlineExceeded")],
    },
  ],
  clearedBy: [
    {
      id: "etcd-write-completes",
      versions: "1.34",
      caption: "etcd answers a write again",
      outcome: "Recovered when etcd answered again",
      cues: ["Txn call completed", "total time: "],
      match: /"Txn call completed"/,
      examples: [trace('"Txn call completed" 6999ms')],
    },
  ],
  // Writes go on while one member is missing, so they do not show that it is back.
  ignores: (_, { peer }) => peer !== undefined,
  groupBy: ["peer"],
  causedBy: ["etcd-slow", "cert-expired"],
  harmless: [
    atStartUp(2 * MINUTE_US, "Members that start together wait for each other.", 15 * SECOND_US),
    stoppedWithin(30 * SECOND_US, "Requests fail for a moment while a member restarts or a leader is elected."),
  ],
  title: (facts) =>
    facts.values.peer !== undefined
      ? `${facts.pods ?? `etcd${ifKnown(" on ", facts.nodes)}`} ${facts.ongoing ? "cannot" : "could not"} reach an etcd peer${forHowLong(facts)}${because(reasonsOf(facts, NETWORK.say))}`
      : `etcd ${facts.ongoing ? "does" : "did"} not answer ${facts.who === SOME_PROGRAM ? "requests" : facts.who}${forHowLong(facts)}`,
  unknowns: ["Whether a majority of the members was up: that takes each member's log."],
  nextSteps: () => [ETCD_STATUS, step("Ask each member", "etcdctl endpoint health --cluster")],
};

const etcdNoSpace: FailureKind = {
  slug: "etcd-no-space",
  name: "etcd's database is at its quota",
  severity: "critical",
  subject: ["writer"],
  retryUs: MINUTE_US,
  signs: [
    {
      id: "etcd-quota-reached",
      versions: "1.17, 1.34; etcd 3.4",
      caption: "etcd refuses the write",
      affectsCluster: true,
      cues: ["database space exceeded", "NOSPACE"],
      match: /database space exceeded|alarm:NOSPACE|alarm raised.{0,200}NOSPACE|alarm NOSPACE raised/,
      examples: [error("etcdserver: mvcc: database space exceeded"), etcd("alarm raised", { alarm: "NOSPACE" })],
      counterExamples: [etcd("alarm disarmed", { alarm: "NOSPACE" })],
    },
    {
      // From 3.6, etcd logs neither the raising of an alarm nor its end.
      id: "etcd-quota-exceeded",
      versions: "etcd 3.4, 3.6",
      caption: "etcd finds its database over the quota",
      addedLater: true,
      affectsCluster: true,
      cues: ["exceeded backend quota", "etcdserver: no space"],
      match: /exceeded backend quota|etcdserver: no space/,
      examples: [
        etcd("message exceeded backend quota; raising alarm", { "quota-size": "2.1 GB" }),
        etcd("failed to apply request", { error: "etcdserver: no space" }),
      ],
    },
  ],
  clearedBy: [
    {
      id: "etcd-alarm-disarmed",
      versions: "etcd 3.4",
      caption: "The alarm is disarmed",
      outcome: "Recovered when the alarm was disarmed",
      cues: ["alarm disarmed"],
      match: /alarm disarmed/,
      examples: [etcd("alarm disarmed", { alarm: "NOSPACE" })],
    },
  ],
  title: ({ ongoing }) =>
    `etcd's database ${ongoing ? "is" : "was"} at its size quota, so the cluster ${ongoing ? "accepts" : "accepted"} no writes`,
  unknowns: ["Which objects fill it, or whether it only needs compacting."],
  nextSteps: () => [
    ETCD_STATUS,
    step("List the alarms", "etcdctl alarm list"),
    step("Count the objects by type", "kubectl get --raw /metrics | grep apiserver_storage_objects"),
  ],
};

export const ETCD_KINDS = [etcdSlow, etcdUnavailable, etcdNoSpace];
