// Selector:  app=cart
// Replicas:  3 desired | 3 updated | 3 total | 2 available | 1 unavailable
// Pod Template:
import { integer, integerOrText } from "../../../kubernetes/objects/shape.ts";
import { conditionsAt } from "./describe-conditions.ts";
import { podSpecOf } from "./describe-pod.ts";
import type { Field } from "./fields.ts";
import { countBefore, parseKindAndName, parseSelector } from "./notations.ts";
import { apiTime, at, mapAt, textAt } from "./placed.ts";

function countAt(field: Field | undefined, word: string): unknown {
  return at(field, countBefore(field?.value, word));
}

function templateAndSelector(workload: Field): object {
  const template = workload.field("Pod Template");
  return {
    selector: textAt(workload.field("Selector"), parseSelector),
    template: at(
      template,
      template && { metadata: { labels: mapAt(template.field("Labels")) }, spec: podSpecOf(template) },
    ),
  };
}

/** A Deployment, a ReplicaSet or a StatefulSet. */
export function describeReplicated(workload: Field): object {
  const replicas = workload.field("Replicas");
  const strategy = workload.field("StrategyType");
  return {
    spec: {
      replicas: countAt(replicas, "desired"),
      strategy: strategy && { type: textAt(strategy) },
      ...templateAndSelector(workload),
    },
    status: at(replicas ?? workload.field("Conditions"), {
      replicas: countAt(replicas, "total") ?? countAt(replicas, "current"),
      updatedReplicas: countAt(replicas, "updated"),
      availableReplicas: countAt(replicas, "available"),
      unavailableReplicas: countAt(replicas, "unavailable"),
      conditions: conditionsAt(workload),
    }),
  };
}

export function describeDaemonSet(set: Field): object {
  const count = (key: string): unknown => textAt(set.field(key), integer);
  return {
    spec: templateAndSelector(set),
    status: {
      desiredNumberScheduled: count("Desired Number of Nodes Scheduled"),
      currentNumberScheduled: count("Current Number of Nodes Scheduled"),
      updatedNumberScheduled: count("Number of Nodes Scheduled with Up-to-date Pods"),
      numberAvailable: count("Number of Nodes Scheduled with Available Pods"),
      conditions: conditionsAt(set),
    },
  };
}

function jobSpecOf(job: Field): object {
  return {
    parallelism: textAt(job.field("Parallelism"), integer),
    completions: textAt(job.field("Completions"), integer),
    backoffLimit: textAt(job.field("Backoff Limit"), integer),
    activeDeadlineSeconds: textAt(job.field("Active Deadline Seconds"), Number.parseInt),
    ...templateAndSelector(job),
  };
}

function suspendAt(job: Field): unknown {
  return textAt(job.field("Suspend"), (text) => text.toLowerCase() === "true");
}

export function describeJob(job: Field): object {
  const pods = job.field("Pods Statuses");
  return {
    spec: { suspend: suspendAt(job), ...jobSpecOf(job) },
    status: {
      startTime: textAt(job.field("Start Time"), apiTime),
      completionTime: textAt(job.field("Completed At"), apiTime),
      active: countAt(pods, "Active") ?? countAt(pods, "Running"),
      succeeded: countAt(pods, "Succeeded"),
      failed: countAt(pods, "Failed"),
      conditions: conditionsAt(job),
    },
  };
}

export function describeCronJob(job: Field): object {
  return {
    spec: { schedule: textAt(job.field("Schedule")), suspend: suspendAt(job), jobTemplate: { spec: jobSpecOf(job) } },
    status: { lastScheduleTime: textAt(job.field("Last Schedule Time"), apiTime) },
  };
}

export function describeAutoscaler(autoscaler: Field): object {
  const pods = autoscaler.children.find(({ key }) => key.endsWith(" pods"));
  return {
    spec: {
      scaleTargetRef: textAt(autoscaler.field("Reference"), parseKindAndName),
      minReplicas: textAt(autoscaler.field("Min replicas"), integer),
      maxReplicas: textAt(autoscaler.field("Max replicas"), integer),
    },
    status: {
      currentReplicas: countAt(pods, "current"),
      desiredReplicas: countAt(pods, "desired"),
      conditions: conditionsAt(autoscaler),
    },
  };
}

export function describeBudget(budget: Field): object {
  const count = (key: string): unknown => textAt(budget.field("Status")?.field(key), integer);
  return {
    spec: {
      minAvailable: textAt(budget.field("Min available"), integerOrText) ?? null,
      maxUnavailable: textAt(budget.field("Max unavailable"), integerOrText) ?? null,
      selector: textAt(budget.field("Selector"), parseSelector),
    },
    status: {
      disruptionsAllowed: count("Allowed disruptions"),
      currentHealthy: count("Current"),
      desiredHealthy: count("Desired"),
      expectedPods: count("Total"),
    },
  };
}
