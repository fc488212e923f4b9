import type { NextStep } from "../../../model/api/findings.ts";
import type { RootCause } from "../../../model/root-cause.ts";
import type { Destination } from "../../calls/destinations.ts";
import { inNamespaceOf, sh, step } from "../../failures/commands.ts";

interface Subject {
  kind: string;
  namespace: string | null;
  name: string;
}

function subjectOf(ref: string | null | undefined): Subject | undefined {
  const [kind, first, second] = ref?.split("/") ?? [];
  return kind && first
    ? { kind: kind.toLowerCase(), namespace: second ? first : null, name: second ?? first }
    : undefined;
}

function about(subject: Subject | undefined, purpose: string, command: (it: Subject) => string | undefined) {
  return subject && step(purpose, inNamespaceOf(subject, command(subject)));
}

const show = (subject: Subject | undefined, purpose: string) =>
  about(subject, purpose, ({ kind, name }) => sh`kubectl get ${kind} ${name} -o yaml`);
const endpoints = (service: Subject | undefined) =>
  about(service, "See the Service's endpoints", ({ name }) => {
    return sh`kubectl get endpointslices -l ${`kubernetes.io/service-name=${name}`}`;
  });
const logs = (workload: Subject | undefined) =>
  about(workload, `Read the log of ${workload?.name}`, ({ kind, name }) => {
    return sh`kubectl logs ${`${kind}/${name}`} --all-containers --tail=200`;
  });

function resolver(workload: Subject | undefined): NextStep | undefined {
  // Whatever follows "--" goes to the program, so the namespace comes first.
  const exec = workload && inNamespaceOf(workload, sh`kubectl exec ${`${workload.kind}/${workload.name}`}`);
  return step("See which DNS server the caller asks", exec && `${exec} -- cat /etc/resolv.conf`);
}

/** Read-only commands that confirm a cause or, without one, that look at both ends of the call. */
export function stepsFor(cause: RootCause | null, call: Destination | undefined): NextStep[] {
  const blamed = subjectOf(cause?.resource);
  const edited = subjectOf(cause?.evidence.find(({ object }) => object)?.object);
  const [caller, service, backend] = [call?.caller.ref, call?.service?.ref, call?.backends[0]?.ref].map(subjectOf);
  const steps = (): (NextStep | undefined)[] => {
    switch (cause?.kind) {
      case "service-selector":
        return [
          endpoints(blamed),
          about(blamed, "Compare the selector with the pods' labels", () => "kubectl get pods --show-labels"),
        ];
      case "service-port":
      case "service-protocol":
        return [show(blamed, "See the Service's ports"), endpoints(blamed), show(backend, "See the containers' ports")];
      case "scaled-to-zero":
        return [about(blamed, "See when it was scaled", ({ kind, name }) => sh`kubectl describe ${kind} ${name}`)];
      case "wrong-host":
      case "wrong-port":
      case "missing-object":
        return [
          about(
            caller,
            "List the caller's variables",
            ({ kind, name }) => sh`kubectl set env ${`${kind}/${name}`} --list`,
          ),
          about(caller, "List the Services and their ports", () => "kubectl get services"),
        ];
      case "wrong-route":
        return [show(edited, "See the routes")];
      case "dns-broken":
        return [resolver(caller), step("See the cluster's DNS pods", "kubectl get pods -A -l k8s-app=kube-dns")];
      case "traffic-denied":
        return [about(blamed, "See what the policies allow", () => "kubectl describe networkpolicies")];
      case "credentials-refused":
        return [
          edited?.kind === "secret"
            ? about(edited, "See the Secret's keys", ({ name }) => sh`kubectl describe secret ${name}`)
            : undefined,
          logs(backend),
        ];
      default:
        return [endpoints(service ?? (blamed?.kind === "service" ? blamed : undefined)), logs(backend), logs(caller)];
    }
  };
  return steps().filter((each) => each !== undefined);
}
