import { CALL_WORDINGS } from "../../calls/wordings.ts";
import { event } from "../../wordings/examples.ts";
import { rootCause, workloadRef } from "../blame.ts";
import type { Check, Files } from "../check.ts";
import { capture, deploymentWithPod, POD_NAME } from "../examples.ts";

const FULL = CALL_WORDINGS.filter(({ fault }) => fault === "full");

function probeFails(output: string): Files {
  const probe = { readinessProbe: { exec: { command: ["mysqladmin", "status"] } } };
  const failed = event("Unhealthy", `Readiness probe failed: ${output}`, `Pod/${POD_NAME}`);
  return capture(deploymentWithPod(probe, { state: { running: {} } }), failed);
}

/** A server's own probe is a caller too, and may be the only one that has tried to connect since it filled up. */
export const SERVER_FULL: Check = {
  id: "server-full",
  explains: ["readiness-probe-failed", "liveness-probe-failed"],
  run(failure, cluster) {
    const [latest = ""] = failure.messages?.() ?? [];
    if (!FULL.some(({ match }) => match!.test(latest))) return undefined;
    return rootCause({
      kind: "dependency-full",
      resource: workloadRef(failure, cluster),
      text: "The server has reached its limit of connections, and turns down its own probe.",
      certainty: "shown",
      evidence: failure.lines(),
    });
  },
  examples: [
    {
      broken: probeFails("ERROR 1040 (HY000): Too many connections"),
      gives: { kind: "dependency-full", resource: "Deployment/depot/till" },
      sound: probeFails("ERROR 2002 (HY000): Can't connect to local MySQL server through socket"),
    },
  ],
};
