import { MINUTE_US, SECOND_US } from "../../../model/time.ts";
import { event, info, POD_UID } from "../../wordings/examples.ts";
import { CONTAINER, matching, NETWORK_ERRORS, reasons } from "../../wordings/patterns.ts";
import { POD_READY } from "../../wordings/pod-start.ts";
import { LAST_EXIT, POD_HEALTHY, POD_NOT_READY } from "../../wordings/status.ts";
import type { Wording } from "../../wordings/wording.ts";
import { describePod, podLogs } from "../commands.ts";
import type { Facts, FailureKind, Harmless } from "../failure-kind.ts";
import { fewerThan, stoppedWithin } from "../harmless.ts";
import { be, because, forHowLong, ifKnown, its, reasonsOf, shared } from "../phrases.ts";

type Probe = "Liveness" | "Readiness" | "Startup";

const PROBE_REASONS = reasons(
  [/statuscode: (\d{3})/, "it answers with HTTP $1"],
  [/malformed HTTP|HTTP response to HTTPS client|not look like a TLS handshake/, "the port speaks another protocol"],
  [/failed to connect service/, "no connection within the timeout"],
  [/did not complete within|command timed out/, "no answer within the timeout"],
  [/NOT_SERVING/, "it answers NOT_SERVING"],
  [/does not implement the grpc health/, "it has no gRPC health service"],
  [/executable file not found/, "the probe's command does not exist"],
  ...NETWORK_ERRORS,
);

const PORT = /(?:\.\d{1,3}|\]|localhost):(?<port>\d{2,5})\b/;

function probeFailed(probe: Probe): Wording {
  const failed = new RegExp(
    `${probe} probe (?:for "[^"]+" )?(?:failed|error)|Probe (?:failed|errored)".{0,600}probeType="${probe}"`,
  );
  return {
    id: `${probe.toLowerCase()}-probe-fails`,
    versions: "1.17, 1.34, 1.36+",
    caption: `The pod fails its ${probe.toLowerCase()} probe`,
    cues: [`${probe} probe`, `probeType="${probe}"`],
    match: matching(failed, CONTAINER, PROBE_REASONS.pattern, PORT),
    examples: [
      event("Unhealthy", `${probe} probe failed: HTTP probe failed with statuscode: 503`),
      info(`"Probe failed" probeType="${probe}" pod="depot/till-0" containerName="app" probeResult="failure"`),
      info(`${probe} probe for "till-0_depot(${POD_UID}):app" failed (failure): dial tcp 10.8.0.4:80: i/o timeout`),
    ],
    counterExamples: [info(`${probe} probe for "till-0_depot(${POD_UID}):app" succeeded`)],
  };
}

/** Old kubelets did not name the probe, as liveness was the only one that killed. */
const KILLED_AS_UNHEALTHY: Wording = {
  id: "unhealthy-container-killed",
  caption: "The kubelet restarts a container of the pod as unhealthy",
  provesHarm: true,
  cues: ["is unhealthy, it will be killed"],
  match: /is unhealthy, it will be killed/,
  examples: [
    event("Killing", 'Killing container with docker id 5f2d: container "app" is unhealthy, it will be killed'),
  ],
};

const STARTUP_PASSED: Wording = {
  id: "startup-probe-passed",
  versions: "1.34, 1.36+",
  caption: "The pod passes its startup probe",
  outcome: "Recovered when the startup probe passed",
  cues: ['status="started"'],
  match: /probe="startup" status="started"/,
  examples: [info('"SyncLoop (probe)" probe="startup" status="started" pod="depot/till-0"')],
  counterExamples: [info('"SyncLoop (probe)" probe="startup" status="unhealthy" pod="depot/till-0"')],
};

const WHILE_STOPPING: Harmless = {
  reason: "A pod that is being stopped no longer answers its probes.",
  when: "its pod was already being stopped",
  holds: ({ whileStopping, confirmed, harmProven }) => whileStopping && !confirmed && !harmProven,
};

function killedByProbe(probe: Probe): Wording {
  const name = probe.toLowerCase();
  return {
    id: `${name}-probe-kills`,
    versions: "1.17, 1.34, 1.36+",
    caption: `The kubelet restarts a container of the pod after its ${name} probe fails`,
    provesHarm: true,
    cues: [`failed ${name} probe`],
    match: matching(new RegExp(`failed ${name} probe`)),
    examples: [event("Killing", `Container app failed ${name} probe, will be restarted`)],
    counterExamples: [event("Killing", "Stopping container app")],
  };
}

/** A startup probe's state is logged as unhealthy from the container's start, so only that of liveness counts. */
const MARKED_UNHEALTHY: Wording = {
  id: "liveness-marked-unhealthy",
  versions: "1.36+",
  caption: "The kubelet marks a container of the pod as unhealthy",
  provesHarm: true,
  cues: ['probe="liveness" status="unhealthy"'],
  match: /probe="liveness" status="unhealthy"/,
  examples: [info('"SyncLoop (probe)" probe="liveness" status="unhealthy" pod="depot/till-0"')],
  counterExamples: [info('"SyncLoop (probe)" probe="startup" status="unhealthy" pod="depot/till-0"')],
};

function probeReason(facts: Facts): string {
  return `${ifKnown(" on port ", shared(facts, "port"))}${because(reasonsOf(facts, PROBE_REASONS.say))}`;
}

/** The Event for the kill may have been dropped by the rate limit, but the container's exit code still tells. */
function isKilled({ harmProven, attempts, values }: Facts): boolean {
  return harmProven || (attempts >= 3 && (values.exitCode === "137" || values.exitCode === "143"));
}

function killingProbeTitle(facts: Facts, probe: string): string {
  const harm = isKilled(facts) ? "being restarted by" : "failing";
  const verb = facts.ongoing ? harm : harm.replace("being ", "");
  return `${facts.who} ${be(facts)} ${verb} ${its(facts)} ${probe} probe${probeReason(facts)}`;
}

const PROBE = {
  subject: ["pod"],
  retryUs: 10 * SECOND_US,
  clearedBy: [POD_READY, POD_HEALTHY],
  confirmedBy: [POD_NOT_READY],
  groupBy: ["workload"],
  unknowns: ["Whether the probe is wrong (port, protocol, timing) or the program is unwell."],
} satisfies Partial<FailureKind>;

const liveness: FailureKind = {
  ...PROBE,
  slug: "liveness-probe-failed",
  endsRun: "killed",
  name: "A liveness probe fails",
  severity: "major",
  severityOf: (facts) => (isKilled(facts) ? undefined : "minor"),
  context: [LAST_EXIT],
  signs: [probeFailed("Liveness"), killedByProbe("Liveness"), MARKED_UNHEALTHY, KILLED_AS_UNHEALTHY],
  // A restarted container is ready again until its probe next runs out.
  settleUs: 90 * SECOND_US,
  causedBy: ["oom-kill"],
  harmless: [
    WHILE_STOPPING,
    {
      reason: "The kubelet marks any container that has exited as unhealthy, and no failed liveness probe was logged.",
      when: "no failed probe is logged",
      holds: ({ sawOnly }) => sawOnly(MARKED_UNHEALTHY),
    },
    fewerThan(3, "It takes three failures in a row, by default, to restart a container, and none followed."),
  ],
  title: (facts) => killingProbeTitle(facts, "liveness"),
  nextSteps: (facts) => [describePod(facts), podLogs(facts, isKilled(facts) ? "previous" : "current")],
};

const startup: FailureKind = {
  ...PROBE,
  slug: "startup-probe-failed",
  endsRun: "killed",
  name: "A startup probe fails",
  severity: "major",
  severityOf: (facts) => (isKilled(facts) ? undefined : "minor"),
  context: [LAST_EXIT],
  signs: [probeFailed("Startup"), killedByProbe("Startup")],
  clearedBy: [STARTUP_PASSED, ...PROBE.clearedBy],
  causedBy: ["oom-kill"],
  harmless: [stoppedWithin(5 * MINUTE_US, "A startup probe is meant to fail until the program is up.")],
  title: (facts) => killingProbeTitle(facts, "startup"),
  nextSteps: (facts) => [describePod(facts), podLogs(facts, "current")],
};

const readiness: FailureKind = {
  ...PROBE,
  slug: "readiness-probe-failed",
  name: "A readiness probe fails",
  severity: "major",
  // A few failures in the first minute are how any pod starts.
  severityOf: ({ ongoing, attempts, lastedUs }) =>
    ongoing && (attempts >= 5 || lastedUs >= MINUTE_US) ? undefined : "minor",
  symptom: true,
  // Three failures in a row is the default threshold.
  signs: [
    {
      ...probeFailed("Readiness"),
      states: [{ subject: "pod", state: "not-ready", inferred: true, recurs: true, times: 3 }],
    },
  ],
  causedBy: ["oom-kill", "liveness-probe-failed", "crashloop-backoff"],
  harmless: [WHILE_STOPPING, stoppedWithin(2 * MINUTE_US, "A pod fails its readiness probe while it starts or stops.")],
  title: (facts) =>
    `${facts.who} ${be(facts)} failing ${its(facts)} readiness probe${forHowLong(facts)}${probeReason(facts)}`,
  nextSteps: (facts) => [describePod(facts), podLogs(facts, "current")],
};

export const PROBE_KINDS = [liveness, startup, readiness];
