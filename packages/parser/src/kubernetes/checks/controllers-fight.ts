import { changePhrase, fieldName } from "../../model/change-sentence.ts";
import { wasWrittenByUser } from "../changes/automatic.ts";
import { blamedChange, fieldSummary } from "../changes/blame.ts";
import { changeLogOf } from "../changes/change-log.ts";
import { auditLog, scale, serverSideApply } from "../changes/examples.ts";
import { fightsIn, type Write } from "../changes/fights.ts";
import type { ClusterObject } from "../cluster/cluster-object.ts";
import { inNamespaceOf, sh, step } from "../failures/commands.ts";
import { rootCause } from "./blame.ts";
import type { Files, ObjectCheck, ObjectFailure } from "./check.ts";

const CITED_WRITES = 4;

/** The user or, if both writers have the same, the program. */
function nameOf({ change: { request } }: Write, rival: Write): string {
  const program = request!.fieldManager ?? request!.userAgent?.split("/", 1)[0];
  return (request!.user === rival.change.request!.user ? program : request!.user) ?? "an unknown user";
}

function failureOf(object: ClusterObject, writes: Write[], logEndUs: number): ObjectFailure {
  const [first, second] = writes as [Write, Write];
  const names = [nameOf(first, second), nameOf(second, first)];
  const [one, other] = [first, second].map(({ field }) => fieldSummary(field).to ?? "nothing");
  const timesUs = writes.map(({ change }) => change.timeUs!);
  const longestPauseUs = timesUs.reduce((most, atUs, at) => Math.max(most, atUs - (timesUs[at - 1] ?? atUs)), 0);
  const evidence = writes.slice(0, CITED_WRITES).map(({ change: { fileId, line, verb, ref }, field }, at) => {
    return {
      fileId,
      line,
      caption: `${names[at % 2]} ${changePhrase({ verb, resource: ref, ...fieldSummary(field) })}`,
    };
  });
  const { kind, name, namespace } = object;
  const get = sh`kubectl get ${kind.toLowerCase()} ${name} -o yaml --show-managed-fields`;
  const field = fieldName(first.field.path);
  return {
    object,
    title: `Two writers fight over the ${field} of ${kind} ${name}: ${writes.length} changes back and forth`,
    // Labels and annotations that flap restart nothing.
    severity: first.field.path.startsWith("metadata") ? "minor" : undefined,
    evidence,
    fromUs: timesUs[0],
    toUs: logEndUs - timesUs.at(-1)! > 2 * longestPauseUs ? timesUs.at(-1) : undefined,
    rootCause: rootCause({
      kind: "controllers-fight",
      resource: object.ref,
      field: first.field.path,
      text: `${names[0]} sets it to ${one}, and ${names[1]} sets it back to ${other}. Only one of them should own the field.`,
      certainty: writes.some(({ change }) => change.content === "unknown") ? "likely" : "shown",
      evidence,
      change: blamedChange(first.change, first.change.content === "unknown" ? undefined : first.field),
    }),
    nextSteps: [step("See which manager owns each field", inNamespaceOf({ namespace }, get))],
  };
}

function replicasSetTo(...counts: number[]): Files {
  const writes = counts.map((replicas, at) =>
    at % 2 === 0 ? serverSideApply("gitops", { replicas }) : scale("scaler", replicas),
  );
  return { "audit.log": auditLog("RequestResponse", writes) };
}

export const CONTROLLERS_FIGHT: ObjectCheck = {
  slug: "controllers-fight",
  name: "Two writers fight over a field",
  severity: "major",
  find(cluster) {
    const written = cluster.everSeen.filter(({ revisions }) => revisions.some(({ request }) => request));
    const requestEndUs = ({ revisions }: ClusterObject): number =>
      revisions.findLast(({ request }) => request)!.timeUs ?? 0;
    const logEndUs = written.reduce((latest, object) => Math.max(latest, requestEndUs(object)), 0);
    return written.filter(wasWrittenByUser).flatMap((object) => {
      const [fight] = fightsIn(changeLogOf(cluster).of(object.ref));
      return fight ? failureOf(object, fight, logEndUs) : [];
    });
  },
  examples: [
    {
      broken: replicasSetTo(2, 6, 2, 7, 2, 6),
      gives: {
        title: "Two writers fight over the replicas of Deployment till: 5 changes back and forth",
        rootCause: { kind: "controllers-fight", resource: "Deployment/depot/till", field: "spec.replicas" },
      },
      // The tool applies what the autoscaler has set.
      sound: replicasSetTo(2, 6, 6, 7, 7, 6),
    },
  ],
};
