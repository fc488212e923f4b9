import type { RootCause } from "../../../model/root-cause.ts";
import { CONNECT_FAULTS } from "../../calls/faults.ts";
import { mostAlike } from "../../calls/likeness.ts";
import type { Network, Service } from "../../calls/network.ts";
import { type Route, subjectOfPath } from "../../calls/routes.ts";
import { formatAddress } from "../../calls/settings.ts";
import { ifKnown } from "../../failures/phrases.ts";
import { citeField, rootCause } from "../blame.ts";
import { apiObject } from "../examples.ts";
import type { CallCheck } from "./call-check.ts";
import { listed, logOf, service, workload } from "./examples.ts";

function wrongRoute(route: Route, meant: Service | undefined, problem: string, isShown: boolean): RootCause {
  const { holder, field, prefix, host, port } = route;
  const found = `${host}${ifKnown(":", port?.toString())}`;
  return rootCause({
    kind: "wrong-route",
    resource: (meant ?? holder).ref,
    field,
    found,
    expected:
      meant && formatAddress({ host: meant.name, port: (port && meant.fields.spec.ports[0]?.port) || undefined }),
    text: `${holder.kind} ${holder.name} sends ${prefix} to ${found}, ${problem}.`,
    certainty: isShown ? "shown" : "likely",
    evidence: [
      citeField(holder, field, `${prefix} goes to ${found}`),
      ...(meant ? [citeField(meant, "metadata.name", `Service ${meant.name} exists`)] : []),
    ],
  });
}

function namedBy({ holder }: Route, words: (string | undefined)[], { cluster }: Network): Service | undefined {
  return mostAlike(
    cluster.list("Service", holder.namespace),
    words.flatMap((word) => word ?? []),
  );
}

/** The route leads to no Service, or to a port that the Service lacks. */
function checkBackendExists(route: Route, network: Network): RootCause | undefined {
  const { holder, host, port, id, prefix } = route;
  const backend = network.serviceAt(host, holder.namespace);
  if (backend) {
    const { ports, clusterIP, type } = backend.fields.spec;
    const knowsPorts = ports.length > 0 && (typeof port === "number" || backend.knows("spec.ports[0].name"));
    const isMapped = type !== "ExternalName" && (clusterIP !== "None" || holder.is("Ingress"));
    const isOpen = port === undefined || ports.some((each) => each.port === port || each.name === port);
    return knowsPorts && isMapped && !isOpen
      ? wrongRoute(route, backend, "a port that the Service does not have", true)
      : undefined;
  }
  if (host.includes(".") || !network.cluster.lacks("Service", holder.namespace, host)) return undefined;
  const meant = namedBy(route, [host, id, subjectOfPath(prefix)], network);
  return wrongRoute(route, meant, `and no Service has that name${ifKnown(". There is ", meant?.name)}`, true);
}

/** The route's path or id names one Service, which nothing else leads to, and its backend is another. */
export function checkBackendIsMeant(route: Route, network: Network, needsBoth = false): RootCause | undefined {
  const backend = network.serviceAt(route.host, route.holder.namespace);
  const [byId, byPath] = [route.id, subjectOfPath(route.prefix)].map((word) => namedBy(route, [word], network));
  const meant = byId ?? byPath;
  if (!backend || !meant || backend === byId || backend === byPath) return undefined;
  if (network.backendsOf(meant).some((each) => network.backendsOf(backend).includes(each))) return undefined;
  const isRouted = network.routes.some(
    ({ holder, host }) => holder === route.holder && network.serviceAt(host, holder.namespace) === meant,
  );
  if ((isRouted || needsBoth) && byId !== byPath) return undefined;
  return wrongRoute(route, meant, `but its ${byPath === meant ? "path" : "name"} points to ${meant.name}`, false);
}

function requests(status: number, routing: object) {
  const line = `10.8.0.1 - - [11/Jun/2024:08:00:00 +0000] "GET /api/v1/stock/7 HTTP/1.1" ${status} 19 "-" "curl/8.5.0"`;
  const volumes = [{ name: "routes", configMap: { name: "edge" } }];
  const apps = [
    ...workload("edge", { spec: { volumes } }),
    ...["stock", "mail"].flatMap((name) => [...workload(name), service(name)]),
  ];
  return { ...listed(apps, routing), ...logOf("edge", new Array(4).fill(line)) };
}

function ingress(name: string, number = 8080): object {
  const paths = [{ path: "/api/v1/stock", backend: { service: { name, port: { number } } } }];
  return apiObject("networking.k8s.io/v1", "Ingress", "shop", { spec: { rules: [{ http: { paths } }] } });
}

function httpRoute(name: string): object {
  const rules = [{ matches: [{ path: { value: "/api/v1/stock" } }], backendRefs: [{ name, port: 8080 }] }];
  return apiObject("gateway.networking.k8s.io/v1", "HTTPRoute", "shop", { spec: { rules } });
}

function virtualService(host: string): object {
  const http = [{ match: [{ uri: { prefix: "/api/v1/stock" } }], route: [{ destination: { host } }] }];
  return apiObject("networking.istio.io/v1", "VirtualService", "shop", { spec: { http } });
}

const configMap = (file: string): object => apiObject("v1", "ConfigMap", "edge", { data: { routes: file } });
const spring = (host: string): object =>
  configMap(`routes:\n  - id: stock\n    uri: lb://\${HOST:${host}}\n    predicates:\n      - Path=/api/v1/stock/**\n`);
const nginx = (host: string): object => configMap(`location /api/v1/stock/ {\n  proxy_pass http://${host}:8080;\n}\n`);

export const WRONG_ROUTE: CallCheck = {
  id: "wrong-route",
  explains: [...CONNECT_FAULTS, "not-served"],
  run({ route, fault }, network) {
    if (!route) return undefined;
    return (
      checkBackendExists(route, network) ?? (fault === "not-served" ? checkBackendIsMeant(route, network) : undefined)
    );
  },
  examples: [
    ...[ingress, httpRoute, virtualService, spring, nginx].map((routing) => ({
      broken: requests(404, routing("mail")),
      gives: { kind: "wrong-route", resource: "Service/depot/stock", certainty: "likely" } as const,
      sound: requests(404, routing("stock")),
    })),
    {
      broken: requests(503, ingress("stock-v2")),
      gives: { kind: "wrong-route", field: "spec.rules[0].http.paths[0].backend.service", found: "stock-v2:8080" },
      sound: requests(503, ingress("stock")),
    },
    {
      broken: requests(503, ingress("stock", 80)),
      gives: { kind: "wrong-route", found: "stock:80", expected: "stock:8080", certainty: "shown" },
      sound: requests(503, ingress("stock")),
    },
  ],
};
