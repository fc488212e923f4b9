import type { Check } from "../check.ts";
import { podLog } from "../sample-objects.ts";
import { FailingProbe } from "./failing-probe.ts";
import { killed, refusedOn } from "./sample-probes.ts";

/** The default grace period, which a program that is still starting may use up. */
const GRACE_SECONDS = 30;
const TIMED_OUT = /did not complete within|Client\.Timeout|deadline exceeded|timed out/;
/** A program that waits for something else is not slow to start. */
const WAITS = /connection refused|no such host|timed out|unknownhost|access denied|retrying/i;

const liveness = (timing: object): object => ({ livenessProbe: { tcpSocket: { port: 7000 }, ...timing } });
const HASTY = liveness({ initialDelaySeconds: 1, periodSeconds: 2, failureThreshold: 2 });

export const PROBE_TIMING: Check = {
  id: "probe-timing",
  explains: ["liveness-probe-failed", "startup-probe-failed"],
  run(failure, cluster, logs) {
    const probe = new FailingProbe(failure, cluster);
    const { setting, status, name, isHasty, secondsAllowed: allowed } = probe;
    if (!setting || !probe.isLasting) return undefined;
    const { periodSeconds = 10, timeoutSeconds = 1, failureThreshold = 3 } = setting;
    const { startedAt = "", finishedAt = "" } = status?.state.terminated ?? status?.lastState.terminated ?? {};
    const ran = (Date.parse(finishedAt) - Date.parse(startedAt)) / 1000;
    const isGuarded = name === "liveness" && probe.others.some(({ key }) => key === "startupProbe");
    const diedStarting = Number.isNaN(ran) ? isHasty : ran <= allowed + periodSeconds + timeoutSeconds + GRACE_SECONDS;
    const timedOut = TIMED_OUT.test(probe.errors);
    const isSlow = isHasty || !(probe.passing || failure.lastWords || logs.search(failure.pod, WAITS).length > 0);
    if (!isGuarded && diedStarting && isSlow && (probe.isUnanswered || timedOut)) {
      const field = name === "liveness" ? "initialDelaySeconds" : "failureThreshold";
      return probe.cause("probe-timing", field, {
        found: `${setting[field] ?? (name === "liveness" ? 0 : failureThreshold)}`,
        text: `The ${name} probe gives the container about ${Math.max(allowed, timeoutSeconds)}s to start, and kills it before it is up.`,
        // A program that hangs as it starts looks the same.
        certainty: "likely",
        evidence: probe.cite(setting, "", `The probe allows about ${Math.max(allowed, timeoutSeconds)}s`),
      });
    }
    if (!timedOut || failureThreshold > 1 || timeoutSeconds > 1) return undefined;
    return probe.cause("probe-timing", "failureThreshold", {
      found: "1",
      text: `The ${name} probe kills the container for one answer that takes over a second.`,
      certainty: "likely",
      evidence: probe.cite(setting, "", "One failure is enough"),
    });
  },
  examples: [
    {
      broken: killed(HASTY, refusedOn(7000), 4),
      gives: {
        field: "spec.template.spec.containers[0].livenessProbe.initialDelaySeconds",
        text: "The liveness probe gives the container about 3s to start, and kills it before it is up.",
      },
      sound: killed(HASTY, refusedOn(7000), 3600),
    },
    {
      broken: { ...killed(liveness({}), refusedOn(7000), 31), ...podLog("app", "loading the catalogue") },
      gives: { kind: "probe-timing" },
      sound: { ...killed(liveness({}), refusedOn(7000), 31), ...podLog("app", "database: connection refused") },
    },
    {
      broken: killed(liveness({ failureThreshold: 1 }), "context deadline exceeded", 3600),
      gives: { field: "spec.template.spec.containers[0].livenessProbe.failureThreshold" },
      sound: killed(liveness({}), "context deadline exceeded", 3600),
    },
  ],
};
