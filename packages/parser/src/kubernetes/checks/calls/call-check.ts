import type { RootCause } from "../../../model/root-cause.ts";
import type { Destination } from "../../calls/destinations.ts";
import type { Fault } from "../../calls/faults.ts";
import type { Network } from "../../calls/network.ts";
import type { Protocol } from "../../calls/protocols.ts";
import type { Example } from "../check.ts";

/** One caller's recent failures of one kind, with one place that they went to or may have gone to. */
export interface FailedCall extends Destination {
  fault: Fault;
  protocol: Protocol | undefined;
  /** The caller is not ready, and its run ended soon after this failure. */
  stopsCaller: boolean;
  /** How many workloads fail on this destination in this way, the caller included. */
  callerCount: number;
}

/** Finds the root cause of a failed call. */
export interface CallCheck {
  /** Unique, in kebab case. */
  id: string;
  /** The faults that it is asked about. */
  explains: Fault[];
  /** A pure function. Its evidence cites objects: the call's own line is added to it. */
  run(call: FailedCall, network: Network): RootCause | undefined;
  examples: Example<Partial<RootCause>>[];
}
