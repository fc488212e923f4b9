// The caller's address leads nowhere. The kind follows the setting: "wrong-host" where one value holds the whole
// address, and "wrong-port" where the port is set by itself, or only the error shows it.
import type { CitedLine, RootCause } from "../../../model/root-cause.ts";
import { mostAlike } from "../../calls/likeness.ts";
import type { Network, Service } from "../../calls/network.ts";
import { formatAddress, type Variable } from "../../calls/settings.ts";
import { citeField, rootCause } from "../blame.ts";
import type { FailedCall } from "./call-check.ts";

/** Too many Services have a lower port for it to say which one is meant. */
export const FIRST_DISTINCT_PORT = 1024;

export function portsOf({ fields }: Service): number[] {
  return [...new Set(fields.spec.ports.flatMap(({ port }) => port ?? []))];
}

export function citeVariable({ holder, path, name }: Variable, caption: string): CitedLine {
  return citeField(holder, path, `${name} ${caption}`);
}

/** The Service that the variable's name, the host or the port points to. */
export function meantService({ caller, host = "", port, address }: FailedCall, network: Network): Service | undefined {
  const services = network.cluster
    .list("Service", caller.namespace)
    .filter((each) => !caller.workload || !network.backendsOf(each).includes(caller.workload));
  const [label = ""] = host.split(".");
  const onPort = services.filter(
    (each) => port !== undefined && port >= FIRST_DISTINCT_PORT && portsOf(each).includes(port),
  );
  return (
    mostAlike(services, [address?.variable.name ?? ""]) ??
    mostAlike(services, [label]) ??
    services.find((each) => network.backendsOf(each).some(({ name }) => name === label)) ??
    (onPort.length === 1 ? onPort[0] : undefined)
  );
}

export function wrongHost(call: FailedCall, meant: Service | undefined, problem: string, isShown: boolean): RootCause {
  const { caller, address, port } = call;
  const found = formatAddress(call);
  const ports = meant ? portsOf(meant) : [];
  const expected = meant && formatAddress({ host: meant.name, port: ports.includes(port!) ? port : ports[0] });
  const subject = address ? `${address.variable.name} of ${caller.name} is` : `${caller.name} calls`;
  return rootCause({
    kind: "wrong-host",
    resource: caller.ref,
    field: address?.variable.field,
    found,
    expected,
    text: `${subject} ${found}, ${problem}.${meant ? ` Service ${meant.name} is at ${expected}.` : ""}`,
    certainty: isShown ? "shown" : "likely",
    evidence: [
      ...(address ? [citeVariable(address.variable, `is ${found}`)] : []),
      ...(meant ? [citeField(meant, "spec.ports", `The Service is at ${expected}`)] : []),
    ],
  });
}

export function anotherService(call: FailedCall, service: Service, network: Network): RootCause | undefined {
  const others = network.cluster.list("Service", call.caller.namespace);
  const meant = call.address && mostAlike(others, [call.address.variable.name]);
  const sharesPods = meant && network.backendsOf(meant).some((each) => network.backendsOf(service).includes(each));
  if (!meant || meant === service || sharesPods) return undefined;
  return wrongHost(call, meant, "which is another Service than its name says", false);
}
