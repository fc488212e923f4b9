// Selector:    app=cart
// Port:        grpc  7070/TCP
// TargetPort:  7070/TCP
import { integer, integerOrText } from "../../../kubernetes/objects/shape.ts";
import type { Field } from "./fields.ts";
import { commaList, parseKindAndName, parseLabels, parsePort, parseSelector } from "./notations.ts";
import { at, listAt, textAt } from "./placed.ts";

/** Cuts a run of lines before each that `starts` a group. Lines before the first are dropped. */
function groupsOf(lines: Field[], starts: (line: Field, index: number) => boolean): Field[][] {
  const groups: Field[][] = [];
  lines.forEach((line, index) => {
    if (starts(line, index)) groups.push([]);
    groups.at(-1)?.push(line);
  });
  return groups;
}

const withKey = (lines: Field[], key: string): Field | undefined => lines.find((line) => line.key === key);
const lastWord = (text: string): string => text.split(/\s+/).at(-1)!;
const nameOrNull = (name: string | undefined): string | null =>
  name === undefined || name === "<unset>" ? null : name;

export function describeService(service: Field): object {
  const ports = groupsOf(service.children, ({ key }) => key === "Port").map((lines) => {
    const [port = "", name] = lines[0]!.value?.split(/\s+/).reverse() ?? [];
    const numberOf = (text: string): unknown => parsePort(lastWord(text)).port;
    const others = {
      targetPort: textAt(withKey(lines, "TargetPort"), numberOf),
      nodePort: textAt(withKey(lines, "NodePort"), numberOf),
    };
    return at(lines[0], { name: nameOrNull(name), ...parsePort(port), ...others });
  });
  const ingress = textAt(service.field("LoadBalancer Ingress"), (text) => commaList(text).map(parseIngressPoint));
  return {
    spec: {
      selector: textAt(service.field("Selector"), parseLabels),
      type: textAt(service.field("Type")),
      clusterIP: textAt(service.field("IP")),
      clusterIPs: textAt(service.field("IPs"), commaList),
      externalIPs: textAt(service.field("External IPs"), commaList),
      externalName: textAt(service.field("External Name")),
      ports: at(service.field("Port"), ports),
      sessionAffinity: textAt(service.field("Session Affinity")),
    },
    status: ingress && { loadBalancer: { ingress } },
    printed: { endpoints: textAt(service.field("Endpoints"), (text) => commaList(text.split(" + ")[0]!)) },
  };
}

/** "203.0.113.7 (VIP)" or a host name. */
export function parseIngressPoint(text: string): object {
  const [address = ""] = text.split(" ");
  return /^[\d.]+$|:/.test(address) ? { ip: address } : { hostname: address };
}

function portTableAt(table: Field | undefined): unknown {
  return listAt(table, (text) => {
    const [, name, port, protocol] = /^(\S+)\s+(\d+)\s+(\w+)$/.exec(text) ?? [];
    return port && { name: nameOrNull(name), port: Number(port), protocol };
  });
}

export function describeEndpoints(endpoints: Field): object {
  const addressesAt = (field: Field | undefined): unknown =>
    textAt(field, (text) => commaList(text).map((ip) => ({ ip })));
  const heading = endpoints.field("Subsets");
  const subsets = groupsOf(heading?.children ?? [], ({ key }) => key === "Addresses").map((lines) =>
    at(lines[0], {
      addresses: addressesAt(lines[0]),
      notReadyAddresses: addressesAt(withKey(lines, "NotReadyAddresses")),
      ports: portTableAt(withKey(lines, "Ports")),
    }),
  );
  return { subsets: at(heading, subsets) };
}

export function describeEndpointSlice(slice: Field): object {
  const endpoints = slice.field("Endpoints")?.children.map((endpoint) =>
    at(endpoint, {
      addresses: textAt(endpoint, commaList),
      conditions: { ready: textAt(endpoint.field("Conditions")?.field("Ready"), (text) => text === "true") },
      targetRef: textAt(endpoint.field("TargetRef"), parseKindAndName),
      nodeName: textAt(endpoint.field("NodeName")),
    }),
  );
  return {
    addressType: textAt(slice.field("AddressType")),
    ports: portTableAt(slice.field("Ports")),
    endpoints: at(slice.field("Endpoints"), endpoints),
  };
}

/** "cart:8080 (10.0.1.7:8080)" */
function backendOf(text: string): object | null {
  const [, name, port] = /^([\w.-]+):([\w-]+)/.exec(text) ?? [];
  // Older versions print this stand-in where there is no default backend.
  if (!name || name === "default-http-backend") return null;
  return { service: { name, port: integer(port) === undefined ? { name: port } : { number: Number(port) } } };
}

export function describeIngress(ingress: Field): object {
  const isPath = ({ text }: Field): boolean => /^\/|^\S+:\S+ \(/.test(text);
  // A host's paths are indented under it. The first two lines are the table's heading.
  const hosts = groupsOf(ingress.field("Rules")?.descendants().slice(2) ?? [], (line) => !isPath(line));
  const rules = hosts.map(([host, ...rows]) => {
    const paths = rows.map((row) => {
      const [, path = null, backend = ""] = /^(\/\S*)?\s*(.*)$/.exec(row.text)!;
      return at(row, { path, backend: backendOf(backend) });
    });
    return at(host, { host: host!.text === "*" ? null : host!.text, http: { paths } });
  });
  return {
    spec: {
      ingressClassName: textAt(ingress.field("Ingress Class")),
      defaultBackend: textAt(ingress.field("Default backend"), backendOf),
      tls: listAt(ingress.field("TLS"), (text) => {
        const [secretName, hosts] = text.split(" terminates ");
        return hosts === undefined ? undefined : { secretName, hosts: commaList(hosts) };
      }),
      rules: at(ingress.field("Rules"), rules),
    },
    status: {
      loadBalancer: { ingress: textAt(ingress.field("Address"), (text) => commaList(text).map(parseIngressPoint)) },
    },
  };
}

function selectorAt(field: Field | undefined): unknown {
  return at(field, parseSelector(field?.value));
}

function peerOf(peer: Field): object {
  const block = peer.field("IPBlock");
  return {
    namespaceSelector: selectorAt(peer.field("NamespaceSelector")),
    podSelector: selectorAt(peer.field("PodSelector")),
    ipBlock: at(block, { cidr: textAt(block?.field("CIDR")), except: textAt(block?.field("Except"), commaList) }),
  };
}

/** "5432/TCP", or the range "8000-8080/TCP". */
function policyPortOf(text: string): object {
  const [, first, last] = /^(\d+)-(\d+)\//.exec(text) ?? [];
  return first ? { ...parsePort(text), port: integerOrText(first), endPort: Number(last) } : parsePort(text);
}

function policyRulesAt(heading: Field | undefined, peerKey: "From" | "To"): unknown {
  // Dashes stand between rules, "<none>" in the place of no rules, and "<any>" in that of no ports or no peers.
  const lines = heading?.children.filter(({ text }) => !text.startsWith("<none>")) ?? [];
  const rules = groupsOf(lines, ({ text }, index) => index === 0 || text.startsWith("---")).map((rule) => {
    const listed = rule.filter(({ value }) => !value?.startsWith("<any>"));
    return at(rule[0], {
      ports: listed.filter(({ key }) => key.startsWith("To Port")).map((port) => textAt(port, policyPortOf)),
      [peerKey.toLowerCase()]: listed.filter(({ key }) => key === peerKey).map((peer) => at(peer, peerOf(peer))),
    });
  });
  return at(heading, rules) ?? null;
}

export function describeNetworkPolicy(policy: Field): object {
  const spec = policy.field("Spec");
  return {
    spec: at(spec, {
      podSelector: selectorAt(spec?.field("PodSelector")),
      ingress: policyRulesAt(spec?.field("Allowing ingress traffic"), "From"),
      egress: policyRulesAt(spec?.field("Allowing egress traffic"), "To"),
      policyTypes: textAt(spec?.field("Policy Types"), commaList),
    }),
  };
}
