// What `systemctl status` shows of the programs that make up Kubernetes.
import { SECOND_US } from "../../../model/time.ts";
import { unitStatus } from "../../wordings/examples.ts";
import { matching } from "../../wordings/patterns.ts";
import type { Wording } from "../../wordings/wording.ts";
import { onNode, sh } from "../commands.ts";
import type { FailureKind } from "../failure-kind.ts";
import { because, ifKnown } from "../phrases.ts";

/** A unit that is installed, never ran and is not meant to, such as a second runtime, is inactive too. */
const DOWN = /state="failed"|subState="auto-restart"|state="(?:inactive|deactivating)".*(?:exit="|enabled="enabled")/;

function unitDown(id: string, units: RegExp, example: string): Wording {
  return {
    id,
    caption: "systemd shows that the service is not running on the node",
    captionOf: ({ unit }) => `systemd shows that ${unit} is not running on the node`,
    provesHarm: true,
    cues: ['"Unit status"'],
    match: matching(
      [new RegExp(`^"Unit status" unit="(?<unit>${units.source})\\.service" state="(?<state>\\w+)`), DOWN],
      /exit="(?<exit>[^"]+)/,
    ),
    examples: [unitStatus(example, "inactive (dead)"), unitStatus(example, "failed (Result: exit-code)")],
    counterExamples: [
      unitStatus(example, "active (running)"),
      unitStatus(example, "inactive (dead)", "disabled"),
      unitStatus("apt-daily", "inactive (dead)"),
    ],
  };
}

const UNIT = {
  severity: "critical",
  subject: ["node"],
  retryUs: 10 * SECOND_US,
  timing: "state",
  endsRun: "killed",
  identifiedBy: ["unit"],
  groupBy: ["unit"],
  title: ({ values: { unit, state, exit }, who, lastWords }) =>
    state === "inactive" || state === "deactivating"
      ? `${unit} on ${who} is stopped`
      : `${unit} on ${who} has failed${ifKnown(" (", exit, ")")}${because(lastWords)}`,
  unknowns: ["Who or what stopped it."],
  nextSteps: (facts) => [
    onNode(facts, "see whether it runs now", sh`systemctl status ${facts.values.unit} --no-pager`),
    onNode(facts, "read its log", sh`journalctl -u ${facts.values.unit} --no-pager -n 300`),
  ],
} satisfies Partial<FailureKind>;

const runtimeStopped: FailureKind = {
  ...UNIT,
  slug: "runtime-stopped",
  name: "A node's container runtime is not running",
  signs: [unitDown("runtime-unit-down", /containerd|crio|cri-docker/, "containerd")],
};

const kubeletStopped: FailureKind = {
  ...UNIT,
  slug: "kubelet-stopped",
  name: "A node's kubelet is not running",
  signs: [unitDown("kubelet-unit-down", /kubelet|k3s(?:-agent)?|rke2-(?:agent|server)/, "kubelet")],
  causedBy: ["runtime-stopped", "kubelet-start-failed", "cgroup-driver-mismatch", "cert-expired"],
};

const componentStopped: FailureKind = {
  ...UNIT,
  slug: "component-stopped",
  name: "kube-proxy or a program of the control plane is not running",
  signs: [unitDown("component-unit-down", /kube-(?:proxy|scheduler|controller-manager|apiserver)|etcd/, "kube-proxy")],
};

export const UNIT_KINDS = [runtimeStopped, kubeletStopped, componentStopped];
