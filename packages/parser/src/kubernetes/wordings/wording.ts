import type { MilestoneKind, State } from "../../model/resource.ts";
import type { Status } from "./read-status.ts";

/** Captured by a wording's named groups. `name_2` and `name_3` are further places to find `name`. */
export type Values = Record<string, string | undefined>;

export type StateOrUnknown = State | "unknown";

/** What a message does to the state of the resource that it is about. */
export interface StateChange {
  subject: "node" | "pod" | "volume";
  /** "unknown" ends a state and starts none. */
  state: StateOrUnknown;
  /** The states that it can change. Without it, resolve/states/transitions.ts decides. */
  from?: StateOrUnknown[];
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

/** A message that Kubernetes or a host emits, or a state of an object's fields, and what it means for states and failures. */
export interface Wording {
  /** Unique, in kebab case. */
  id: string;
  /** What a matching entry shows, in a few words. "The pod", "the node" and "the volume" are replaced with names. */
  caption: string;
  /** A better caption, where the failure's values allow one. */
  captionOf?(values: Values, shortNode: (name: string) => string): string | undefined;
  /** The pattern is tried only on messages with one of these, ignoring case. Words with a digit are masked first. */
  cues?: string[];
  /**
   * Tested against the decoded message. It must not depend on which characters a hexadecimal id or a generated suffix
   * has. Capture names and reasons, never ids or times: each distinct set of values is held in memory. A value called
   * `container` or `node` says which one the message is about.
   */
  match?: RegExp;
  /** Its captures `pod`, `namespace`, `node`, `volume` and `claim` link the entry to those resources. */
  namesResources?: true;
  /** In place of `cues` and `match`, for what an object's fields show. It gives its values, or whether it holds. */
  inStatus?(status: Status): Values | boolean | undefined;
  /** The releases in which its words were confirmed: of Kubernetes, unless a program is named. */
  versions?: string;
  /** It was added to a released kind. A finding's id comes from an older sign where there is one, as it always did. */
  addedLater?: true;
  /** Captures added since its first release. A finding's id is made from the others, and links carry that id. */
  notInId?: string[];
  /** The pods that it names and is not about, such as those that hold a disk which another pod waits for. */
  bystanders?(values: Values): string[];
  states?: StateChange[];
  milestone?: { kind: MilestoneKind; program: string };
  /** A program is starting, so the errors just after it may be harmless. */
  startUp?: true;
  /** How a failure ended, where this clears it. */
  outcome?: string;
  /** It suggests that recovery without stating it. */
  inferred?: true;
  /** One such sign proves harm, however short the failure. */
  provesHarm?: true;
  /** A failure with this sign can lead to one anywhere, even with no resource and no log in common. */
  affectsCluster?: true;
  /** In a snapshot, it describes an earlier moment. */
  past?: true;
  /** As a failure's context, it is when the wait began. */
  marksStart?: true;
  /** As a snapshot's state, it has one reason at a time, so it confirms only the failure that came last. */
  exclusive?: true;
  /** Whole log lines that must match. */
  examples: string[];
  /** Whole log lines that come close and must not. */
  counterExamples?: string[];
}

/** A message that looks like a failure and is none. No other wording counts on its entry. */
export interface Noise extends Wording {
  reason: string;
  /** Where it goes on for this long without a break, it becomes an unrecognised finding. */
  raisedAfterUs?: number;
  /** The longest pause that is no break, for a message that is logged seldom. */
  maxGapUs?: number;
}
