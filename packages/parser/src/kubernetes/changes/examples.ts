// Builds audit logs for examples and tests, with the requests as kubectl and its like send them.

export type AuditLevel = "Metadata" | "Request" | "RequestResponse";

export interface ExampleRequest {
  user: string;
  verb: string;
  /** Such as "deployments/till" or "deployments/till/scale". The namespace is depot. */
  target: string;
  query?: string;
  code?: number;
  sent?: unknown;
  answer?: unknown;
}

/** The first request ends ten seconds after this, and each further one ten seconds later. */
export const EXAMPLE_START_MS = Date.UTC(2026, 2, 9, 14, 0, 0);

export function auditLog(level: AuditLevel, requests: ExampleRequest[]): string {
  const records = requests.map(({ user, verb, target, query = "", code = 200, sent, answer }, at) => {
    const [resource, name, subresource] = target.split("/");
    return {
      kind: "Event",
      apiVersion: "audit.k8s.io/v1",
      level,
      auditID: `request-${at + 1}`,
      stage: "ResponseComplete",
      requestURI: `/apis/namespaces/depot/${target}?${query}`,
      verb,
      user: { username: user },
      sourceIPs: ["10.8.0.14"],
      objectRef: { resource, namespace: "depot", name, subresource },
      responseStatus: { code },
      requestObject: level === "Metadata" ? undefined : sent,
      responseObject: level === "RequestResponse" ? answer : undefined,
      stageTimestamp: new Date(EXAMPLE_START_MS + (at + 1) * 10_000).toISOString(),
    };
  });
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

/** Of the Deployment till. */
export function serverSideApply(user: string, spec: object): ExampleRequest {
  const sent = { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "till", namespace: "depot" }, spec };
  return {
    user,
    verb: "patch",
    target: "deployments/till",
    query: `fieldManager=${user}&force=true`,
    sent,
    answer: sent,
  };
}

/** Of the Deployment till. */
export function scale(user: string, replicas: number): ExampleRequest {
  const answer = { kind: "Scale", metadata: { name: "till" }, spec: replicas === 0 ? {} : { replicas } };
  return { user, verb: "patch", target: "deployments/till/scale", sent: { spec: { replicas } }, answer };
}
