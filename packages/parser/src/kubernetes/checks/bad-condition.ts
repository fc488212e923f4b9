import { inNamespaceOf, sh, step } from "../failures/commands.ts";
import { because } from "../failures/phrases.ts";
import { knownKind } from "../objects/index.ts";
import { citeField } from "./blame.ts";
import type { Files, ObjectCheck } from "./check.ts";
import { apiObject, capture } from "./examples.ts";

const MAX_MESSAGE_LENGTH = 250;

/** An error's cause comes last, so the wrapping goes first. */
function shortened(message: string): string {
  const parts = message.split(": ");
  while (parts.length > 1 && parts.join(": ").length > MAX_MESSAGE_LENGTH) parts.shift();
  const text = parts.join(": ");
  return text.length <= MAX_MESSAGE_LENGTH ? text : `${text.slice(0, MAX_MESSAGE_LENGTH).replace(/ \S*$/, "")} …`;
}

function certificate(status: string, reason: string, message: string): Files {
  const conditions = [{ type: "Ready", status, reason, message }];
  return capture([apiObject("cert-manager.io/v1", "Certificate", "till-tls", { spec: {}, status: { conditions } })]);
}

function autoscaler(status: string, reason: string, message: string): Files {
  const conditions = [{ type: "ScalingActive", status, reason, message }];
  return capture([
    apiObject("autoscaling/v2", "HorizontalPodAutoscaler", "till", { spec: {}, status: { conditions } }),
  ]);
}

/** Failure kinds report the conditions of pods, nodes, volumes and workloads. */
const HAS_OWN_KINDS = new Set(["pod", "node", "volume", "workload"]);

export const BAD_CONDITION: ObjectCheck = {
  slug: "bad-condition",
  name: "An object reports a bad condition",
  // Nothing shows that it harms a workload.
  severity: "minor",
  find: (cluster) =>
    cluster.objects.flatMap((object) => {
      const health = HAS_OWN_KINDS.has(knownKind(object.kind)?.lane ?? "") ? undefined : object.health;
      if (health === undefined || health.ok || !health.path.startsWith("status.conditions")) return [];
      const { message = "", lastTransitionTime } = object.conditions[Number(/\d+/.exec(health.path))]!;
      const firstLine = shortened(message.split("\n", 1)[0]!);
      const { kind, name } = object;
      const describe = inNamespaceOf(object, sh`kubectl describe ${kind.toLowerCase()} ${name}`);
      return {
        object,
        title: `${kind} ${name} reports that ${health.text}${because(firstLine.replace(/\.$/, ""))}`,
        evidence: [citeField(object, health.path, health.text)],
        fromUs: Date.parse(lastTransitionTime ?? "") * 1000 || undefined,
        nextSteps: [step("See its conditions and Events", describe)],
      };
    }),
  examples: [
    {
      broken: certificate("False", "Expired", "It expired on Monday."),
      gives: { title: "Certificate till-tls reports that Ready is False (Expired): It expired on Monday" },
      sound: certificate("True", "Ready", "It is up to date."),
    },
    {
      broken: autoscaler(
        "False",
        "FailedGetResourceMetric",
        `${"it is unable to scale ".repeat(12)}: missing request for cpu`,
      ),
      gives: {
        title:
          "HorizontalPodAutoscaler till reports that ScalingActive is False (FailedGetResourceMetric): missing request for cpu",
      },
      sound: autoscaler("False", "ScalingDisabled", "the replica count of the target is zero"),
    },
  ],
};
