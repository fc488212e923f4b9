import type { RootCause } from "../../../model/root-cause.ts";
import { CONNECT_FAULTS } from "../../calls/faults.ts";
import { mostAlike } from "../../calls/likeness.ts";
import { declaredPorts, type Network, type Service } from "../../calls/network.ts";
import type { ClusterObject } from "../../cluster/cluster-object.ts";
import { formatSelector } from "../../objects/selectors.ts";
import { citeField, rootCause } from "../blame.ts";
import type { CallCheck } from "./call-check.ts";
import { REFUSED, service, tillFails, workload } from "./examples.ts";

function hasTargetOf({ fields }: Service, backend: ClusterObject): boolean {
  const targets = fields.spec.ports.map(({ port, targetPort = port }) => targetPort);
  return declaredPorts(backend).some(({ name, number }) => targets.includes(name) || targets.includes(number));
}

/** The workload that a Service is for: by its name, by the selector's values, or by part of the selector. */
function meantWorkload(service: Service, network: Network): ClusterObject | undefined {
  const { selector } = service.fields.spec;
  const workloads = network.workloadsIn(service.namespace).filter((each) => network.labelsOf(each).size > 0);
  const partly = workloads.filter((each) =>
    [...selector].some(([key, value]) => network.labelsOf(each).get(key) === value),
  );
  return (
    workloads.find(({ name }) => name === service.name) ??
    mostAlike(workloads, [service.name]) ??
    mostAlike(workloads, [...selector.values()]) ??
    (partly.length === 1 ? partly[0] : undefined)
  );
}

export function checkSelector(service: Service, network: Network): RootCause | undefined {
  const { selector, type } = service.fields.spec;
  if (selector.size === 0 || type === "ExternalName") return undefined;
  const backends = network.backendsOf(service);
  if (backends.some((each) => hasTargetOf(service, each))) return undefined;
  const meant = meantWorkload(service, network);
  if (meant === undefined || backends.includes(meant)) return undefined;
  const selectsOthers = backends.length > 0;
  if (selectsOthers ? !hasTargetOf(service, meant) : network.isServed(service)) return undefined;
  const labels = network.labelsOf(meant);
  const seesLabels = meant.knows("spec.template.metadata.labels");
  // Pods may have labels that a table does not show.
  if (!seesLabels && network.isServed(service) !== false) return undefined;
  const sameKeys = new Map([...labels].filter(([key]) => selector.has(key)));
  const [found, expected] = [selector, sameKeys.size === selector.size ? sameKeys : labels].map(formatSelector);
  const labelsPath = seesLabels ? "spec.template.metadata.labels" : "spec.selector";
  const whose = selectsOthers ? `the pods of ${backends[0]!.name}, which lack its port` : "which no pod has";
  return rootCause({
    kind: "service-selector",
    resource: service.ref,
    field: "spec.selector",
    found,
    expected,
    text: `Service ${service.name} selects ${found}, ${whose}. The pods of ${meant.name} have ${expected}.`,
    certainty: selectsOthers ? "likely" : "shown",
    evidence: [
      citeField(service, "spec.selector", `The Service selects ${found}`),
      citeField(meant, labelsPath, `The pods have ${expected}`),
    ],
  });
}

const selecting = (selector: object, ...others: object[][]) =>
  tillFails(REFUSED, [workload("stock"), service("stock", { selector }), ...others]);
const MAIL = workload("mail", { container: { ports: [{ containerPort: 2525 }] } });

export const SERVICE_SELECTOR: CallCheck = {
  id: "service-selector",
  // A headless Service with no endpoints has no DNS record.
  explains: [...CONNECT_FAULTS, "no-such-host"],
  run({ service, fault }, network) {
    const fits = fault !== "no-such-host" || service?.fields.spec.clusterIP === "None";
    return service && fits ? checkSelector(service, network) : undefined;
  },
  examples: [
    {
      broken: selecting({ app: "stock_v2" }),
      gives: {
        kind: "service-selector",
        resource: "Service/depot/stock",
        field: "spec.selector",
        found: "app=stock_v2",
        expected: "app=stock",
      },
      sound: selecting({ app: "stock" }),
    },
    {
      broken: selecting({ app: "mail" }, MAIL),
      gives: { kind: "service-selector", found: "app=mail", certainty: "likely" },
      sound: selecting({ app: "stock" }, MAIL),
    },
  ],
};
