// Addresses in a workload's settings that lead nowhere, though no failed call is logged. Most programs connect only
// when they need to, and many log nothing when that fails.
import type { RootCause } from "../../../model/root-cause.ts";
import { configuredDestinations, type Destination } from "../../calls/destinations.ts";
import { mostAlike } from "../../calls/likeness.ts";
import type { Network } from "../../calls/network.ts";
import type { ClusterObject } from "../../cluster/cluster-object.ts";
import type { FailedCall } from "./call-check.ts";
import type { Unreachable } from "./unreachable.ts";
import { anotherService } from "./wrong-address.ts";
import { WRONG_HOST } from "./wrong-host.ts";
import { WRONG_PORT } from "./wrong-port.ts";

/** What the checks would say if a call to the address failed. */
function checkAddress(destination: Destination, all: Destination[], network: Network): RootCause | undefined {
  const { address, caller, service } = destination;
  // Many settings are never used. One that is named after a Service, which no other setting leads to, probably is.
  const meant = mostAlike(network.cluster.list("Service", caller.namespace), [address!.variable.name]);
  const others = all.filter((each) => each !== destination);
  if (!meant?.live || others.some((each) => each.service === meant)) return undefined;
  const call: FailedCall = {
    ...destination,
    fault: "unavailable",
    protocol: undefined,
    isGuess: true,
    stopsCaller: false,
    callerCount: 1,
  };
  const cause = WRONG_HOST.run(call, network) ?? WRONG_PORT.run(call, network);
  // A proxy may stand in for the Service, so the address has to be one that its own setting has as well.
  const isCopied = service && others.some((each) => each.service === service && isNamedAfterItsService(each));
  return cause ?? (isCopied ? anotherService(call, service, network) : undefined);
}

function isNamedAfterItsService({ service, address }: Destination): boolean {
  return mostAlike([service!], [address!.variable.name]) !== undefined;
}

export function misaddressed(workload: ClusterObject, network: Network): Unreachable[] {
  const all = configuredDestinations(workload, network);
  return all.flatMap((destination) => {
    const cause = checkAddress(destination, all, network);
    if (!cause) return [];
    return {
      object: workload,
      title: `${workload.name} may not reach what it is set to call, though no failed call is logged`,
      evidence: cause.evidence,
      rootCause: { ...cause, certainty: "likely" },
      severity: "minor",
      isFailing: false,
      destination,
    };
  });
}
