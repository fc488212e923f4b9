import type { MilestoneKind, State } from "../../model/resource.ts";
import type { Rule } from "../rule.ts";

/** What a resource is in before a change. */
export type Before = State | "unknown";

export interface ChangeRule extends Rule {
  subject: "node" | "pod" | "volume";
  /** "unknown" ends a state and starts none. */
  state: Before;
  /** The states that the rule can change. Without it, resolve/states/transitions.ts decides. */
  from?: Before[];
  /** The message suggests the state and does not say it. */
  inferred?: true;
  /** It applies to every such resource that the message names, not to the first alone. */
  every?: true;
  /** The message repeats for as long as the state holds, so a long silence ends the state. */
  recurs?: true;
  /** For a static pod, the message is about its mirror in the API or about the manifest before. */
  sparesStaticPods?: true;
  /** How many times the message must come before it counts. */
  times?: number;
  /** What else the message shows. */
  shows?: "container-started" | "never-started" | "pod-unmounted" | "node-lost" | "static-pod";
}

export interface MilestoneRule extends Rule {
  milestone: MilestoneKind;
  /** What started. */
  program: string;
}

export type StateRule = ChangeRule | MilestoneRule;
