// Which Service a path is sent to, by an Ingress, an HTTPRoute, a VirtualService or a gateway's own configuration.
import type { Cluster } from "../cluster/cluster.ts";
import type { ClusterObject } from "../cluster/cluster-object.ts";
import { formatPath } from "../cluster/path.ts";
import { integer, list, required, shape, text } from "../objects/shape.ts";

export interface Route {
  /** The part of the path before any wildcard. */
  prefix: string;
  /** The route's own name, if it has one. */
  id?: string | undefined;
  host: string;
  /** A number or a name. */
  port: number | string | undefined;
  holder: ClusterObject;
  /** The field that names the backend. */
  field: string;
}

type Rule = Omit<Route, "holder">;

const HTTP_ROUTE = shape({
  spec: shape({
    rules: list(
      shape({
        name: text,
        matches: list(shape({ path: shape({ value: text }) })),
        backendRefs: list(shape({ name: required, namespace: text, port: integer, kind: text })),
      }),
    ),
  }),
});

const VIRTUAL_SERVICE = shape({
  spec: shape({
    http: list(
      shape({
        name: text,
        match: list(shape({ uri: shape({ prefix: text, exact: text }) })),
        route: list(shape({ destination: shape({ host: required, port: shape({ number: integer }) }) })),
      }),
    ),
  }),
});

function rulesOfIngress({ fields }: ClusterObject<"Ingress">): Rule[] {
  return fields.spec.rules.flatMap(({ http }, rule) =>
    http.paths.flatMap(({ path = "/", backend: { service } }, at) => {
      const field = `spec.rules[${rule}].http.paths[${at}].backend.service`;
      return service ? { prefix: path, host: service.name, port: service.port.number ?? service.port.name, field } : [];
    }),
  );
}

function rulesOfHttpRoute({ value }: ClusterObject): Rule[] {
  return HTTP_ROUTE(value).spec.rules.flatMap(({ name: id, matches, backendRefs: [backend] }, at) => {
    if (!backend || (backend.kind ?? "Service") !== "Service") return [];
    const host = backend.namespace ? `${backend.name}.${backend.namespace}` : backend.name;
    const prefixes = matches.length > 0 ? matches.map(({ path }) => path.value ?? "/") : ["/"];
    return prefixes.map((prefix) => ({
      prefix,
      id,
      host,
      port: backend.port,
      field: `spec.rules[${at}].backendRefs[0]`,
    }));
  });
}

function rulesOfVirtualService({ value }: ClusterObject): Rule[] {
  return VIRTUAL_SERVICE(value).spec.http.flatMap(({ name: id, match, route: [first] }, at) => {
    if (!first) return [];
    const { host, port } = first.destination;
    const field = `spec.http[${at}].route[0].destination`;
    const prefixes = match.length > 0 ? match.flatMap(({ uri }) => uri.prefix ?? uri.exact ?? []) : ["/"];
    return prefixes.map((prefix) => ({ prefix, id, host, port: port.number, field }));
  });
}

/** Each gateway's file is cut before every route. The patterns then pick that route's paths and backend. */
const GATEWAY_FILES = [
  // Spring Cloud Gateway. A backend may be a placeholder with a default: lb://${STOCK_HOST:stock}.
  {
    start: /^(?=[ \t]*- (?:id|uri): )/m,
    paths: /^[ \t]*- ["']?Path=(\/[^\n"']*)/m,
    backend: /^[ \t-]*uri: ["']?\w+:\/\/(?:\$\{[\w.]+:)?(\w[\w.-]*)\}?(?::(\d+))?/m,
  },
  // nginx.
  {
    start: /^(?=[ \t]*location )/m,
    paths: /^[ \t]*location (?:[=~^*]{1,2} )?\^?(\/[^\s{]*)/,
    backend: /^[^#\n]*?proxy_pass +\w+:\/\/(\w[\w.-]*)(?::(\d+))?/m,
  },
];

function rulesOfConfigMap({ fields }: ClusterObject<"ConfigMap">): Rule[] {
  return [...fields.data]
    .filter(([, file]) => /Path=\/|proxy_pass/.test(file))
    .flatMap(([key, file]) =>
      GATEWAY_FILES.flatMap(({ start, paths, backend }) =>
        file.split(start).flatMap((part) => {
          const [, host, port] = backend.exec(part) ?? [];
          // nginx may name a group of servers that the same file defines.
          if (host === undefined || file.includes(`upstream ${host} `)) return [];
          const id = /^[ \t-]*id: ["']?([\w.-]+)/m.exec(part)?.[1];
          const rule = { id, host, port: Number(port) || undefined, field: formatPath(["data", key]) };
          return (paths.exec(part)?.[1]?.split(",") ?? []).map((prefix) => ({ ...rule, prefix: prefix.trim() }));
        }),
      ),
    );
}

function routesIn<Holder extends ClusterObject>(holders: Holder[], read: (holder: Holder) => Rule[]): Route[] {
  return holders.flatMap((holder) =>
    read(holder).map((rule) => ({ ...rule, holder, prefix: rule.prefix.replace(/\.?[*({$].*/, "") })),
  );
}

/** The longest prefixes first. */
export function routesOf(cluster: Cluster): Route[] {
  const isInUse = ({ holder }: Route): boolean => cluster.referrersOf(holder).some((each) => !each.is("ReplicaSet"));
  return [
    ...routesIn(cluster.list("Ingress"), rulesOfIngress),
    ...routesIn(cluster.list("HTTPRoute"), rulesOfHttpRoute),
    ...routesIn(cluster.list("VirtualService"), rulesOfVirtualService),
    ...routesIn(cluster.list("ConfigMap"), rulesOfConfigMap).filter(isInUse),
  ].sort((a, b) => b.prefix.length - a.prefix.length);
}

export function takesPath({ prefix }: Route, path: string): boolean {
  return `${path}/`.startsWith(prefix.endsWith("/") ? prefix : `${prefix}/`);
}

/** The first part of a path that could name a backend: "stock" in /api/v1/stock/items. */
export function subjectOfPath(path: string): string | undefined {
  return path.split("/").find((part) => !/^(?:|api|rest|v\d+)$/.test(part));
}
