import type { CitedLine } from "../../../model/root-cause.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { ifKnown } from "../../failures/phrases.ts";
import { selects } from "../../objects/selectors.ts";
import { citeField } from "../blame.ts";
import type { Check } from "../check.ts";
import { capture } from "../examples.ts";
import { podEvent } from "../sample-objects.ts";
import { FailingProbe, PROBE_FAILURES, type ProbeSetting } from "./failing-probe.ts";
import { killed, refusedOn, unready } from "./sample-probes.ts";

const OTHER = "another protocol";

/** Errors that prove it, with what the port speaks. An HTTP/2 server begins with a binary frame. */
const PROOFS: [RegExp, speaks: string][] = [
  [/malformed HTTP [a-z ]+"\\+x00/, "gRPC or HTTP/2"],
  [/malformed HTTP [a-z ]+"\\+x15|HTTP request to an HTTPS server/, "HTTPS"],
  [/HTTP response to HTTPS client|looked like an HTTP\/1\.1 header/, "HTTP"],
  [/malformed HTTP|not look like a TLS handshake|error reading server preface|frame too large/, OTHER],
  [/does not implement the grpc health/, "gRPC with no health service"],
];
/** What a server does with a request that it cannot read. A gRPC probe words any failed handshake as a timeout. */
const NOT_UNDERSTOOD =
  /statuscode: (?:400|404|405|415|426|505)|\bEOF\b|connection reset|transport connection broken|failed to connect service/;

function protocolOf({ handler, httpGet }: ProbeSetting): string | undefined {
  return handler === "grpc" ? "gRPC" : handler === "httpGet" ? (httpGet?.scheme ?? "HTTP").toUpperCase() : undefined;
}

/** By the convention that a port's name begins with its protocol. */
function protocolNamed(name: string | undefined): string | undefined {
  const [word] = /^(?:grpc(?!-web)|https?|tcp|redis|mysql|mongo)\b/i.exec(name ?? "") ?? [];
  return word && (/^grpc/i.test(word) ? "gRPC" : /^http/i.test(word) ? word.toUpperCase() : OTHER);
}

interface Hint {
  speaks: string | undefined;
  /** It comes from a port's name, not from another probe. */
  isName?: boolean;
  evidence: CitedLine[];
}

/** What the rest of the cluster takes the probe's port to speak, the surest first. */
function hintsOf(probe: FailingProbe, port: number, cluster: Cluster): Hint[] {
  const { pod, container, others } = probe;
  const names = container?.ports.filter((each) => each.containerPort === port).map(({ name }) => name) ?? [];
  const ofProbes = others
    .filter((each) => each.port === port)
    .map((other) => {
      const speaks = protocolOf(other);
      return { speaks, evidence: probe.cite(other, "", `Its ${other.key} uses ${speaks}`) };
    });
  const ofServices = cluster.list("Service", pod.namespace).flatMap((service) => {
    const { selector, ports } = service.fields.spec;
    if (selector.size === 0 || !pod.sources.some(({ labels }) => selects(selector, labels))) return [];
    return ports.flatMap(({ name, appProtocol, port: own, targetPort = own }, at) => {
      const caption = `Service ${service.name} calls the port ${appProtocol ?? name}`;
      const hint = {
        speaks: protocolNamed(appProtocol ?? name),
        evidence: [citeField(service, `spec.ports[${at}]`, caption)],
      };
      return targetPort === port || names.includes(`${targetPort}`) ? hint : [];
    });
  });
  const ofNames = names.map((name) => ({
    speaks: protocolNamed(name),
    evidence: pod.cite("ports", `The port is named ${name}`, container),
  }));
  return [...ofProbes, ...[...ofServices, ...ofNames].map((hint) => ({ ...hint, isName: true }))].filter(
    ({ speaks }) => speaks !== undefined,
  );
}

/** Where the error does not prove it, but the port is known to speak something else. */
function suspected(probe: FailingProbe, hints: Hint[]): Hint | undefined {
  const { setting, errors, passing } = probe;
  const uses = setting && protocolOf(setting);
  const isRejected = NOT_UNDERSTOOD.test(errors) || (probe.isRelayed && probe.isUnanswered);
  if (!uses || !isRejected || !probe.isLasting) return undefined;
  // A 404 is a wrong path, unless the server is one for gRPC.
  const other = hints.find(
    ({ speaks }) => speaks !== uses && (speaks === "gRPC" || !errors.includes("statuscode: 404")),
  );
  const passes = passing !== undefined && passing.port === setting.port;
  if (passes && passing.handler === setting.handler) return undefined;
  // A gRPC probe fails in the same words while the program starts, so it needs more proof than the others.
  const agrees = hints.some(({ speaks, isName }) => speaks === uses && (isName || uses === "gRPC"));
  if (other && (passes || !(agrees || probe.isHasty))) return other;
  const acceptsConnections = passes && passing.handler === "tcpSocket" && hints.length === 0;
  return acceptsConnections && !errors.includes("statuscode") ? { speaks: OTHER, evidence: [] } : undefined;
}

const [HTTP, GRPC, TCP] = ["httpGet", "grpc", "tcpSocket"].map((handler) => ({ [handler]: { port: 7000 } }));
const NO_HANDSHAKE = 'timeout: failed to connect service "10.8.0.4:7000" within 1s: context deadline exceeded';
const readinessFails = (error: string): string => podEvent("Unhealthy", `Readiness probe failed: ${error}`);

export const PROBE_PROTOCOL: Check = {
  id: "probe-protocol",
  explains: PROBE_FAILURES,
  run(failure, cluster) {
    const probe = new FailingProbe(failure, cluster);
    const { setting, name } = probe;
    const hints = setting?.port ? hintsOf(probe, setting.port, cluster) : [];
    const [, proven] = PROOFS.find(([pattern]) => pattern.test(probe.errors)) ?? [];
    const uses = setting ? protocolOf(setting) : /Get "?(https?):/.exec(probe.errors)?.[1]?.toUpperCase();
    const hint = proven ? hints.find(({ speaks }) => proven.startsWith(speaks!)) : suspected(probe, hints);
    const speaks = hint?.speaks ?? proven;
    if (speaks === undefined) return undefined;
    const port = `${setting?.port ?? failure.values.port ?? ""}`;
    return probe.cause("probe-protocol", setting?.handler ?? "", {
      found: uses,
      expected: speaks === OTHER ? null : speaks,
      text: `The ${name} probe uses ${uses ?? "the wrong protocol"}, and ${port ? `port ${port}` : "its port"} speaks ${speaks}.`,
      certainty: proven || probe.passing ? "shown" : "likely",
      evidence: [
        ...probe.cite(setting, setting?.handler ?? "", `The probe${ifKnown(" uses ", uses)}`),
        ...(hint?.evidence ?? []),
      ],
    });
  },
  examples: [
    {
      broken: capture(
        [],
        readinessFails('Get "https://10.8.0.4:7000/": http: server gave HTTP response to HTTPS client'),
      ),
      gives: { field: "readinessProbe", found: "HTTPS", expected: "HTTP" },
      sound: capture([], readinessFails(`Get "https://10.8.0.4:7000/": ${refusedOn(7000)}`)),
    },
    {
      broken: unready({ readinessProbe: HTTP, livenessProbe: GRPC }, "HTTP probe failed with statuscode: 400"),
      gives: { field: "spec.template.spec.containers[0].readinessProbe.httpGet", found: "HTTP", expected: "gRPC" },
      sound: unready({ readinessProbe: HTTP, livenessProbe: GRPC }, "HTTP probe failed with statuscode: 503"),
    },
    {
      broken: killed({ livenessProbe: GRPC, readinessProbe: HTTP }, NO_HANDSHAKE, 30, true),
      gives: { found: "gRPC", expected: "HTTP" },
      sound: killed({ livenessProbe: GRPC, readinessProbe: GRPC }, NO_HANDSHAKE, 30, true),
    },
    {
      broken: unready({ readinessProbe: HTTP, livenessProbe: TCP }, 'Get "http://10.8.0.4:7000/": EOF'),
      gives: { found: "HTTP", expected: null },
      sound: unready({ readinessProbe: HTTP, livenessProbe: TCP }, "HTTP probe failed with statuscode: 404"),
    },
  ],
};
