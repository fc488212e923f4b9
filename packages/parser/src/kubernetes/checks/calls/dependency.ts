// What is called is at fault, or turns this caller down.
import type { CauseKind, RootCause } from "../../../model/root-cause.ts";
import { targetName } from "../../calls/destinations.ts";
import { CONNECT_FAULTS } from "../../calls/faults.ts";
import { isLoopback, variablesOf } from "../../calls/settings.ts";
import { citeField, rootCause } from "../blame.ts";
import { apiObject } from "../examples.ts";
import type { CallCheck, FailedCall } from "./call-check.ts";
import { database, failing, logOf, REFUSED, service, tillFails, workload } from "./examples.ts";

/** From here on, what the callers share is suspected, and not each of them. */
const MANY_CALLERS = 3;

function blameDependency(call: FailedCall, kind: CauseKind, text: string, isShown: boolean): RootCause {
  const dependency = call.backends[0] ?? call.service;
  return rootCause({
    kind,
    resource: dependency?.ref,
    text,
    certainty: isShown ? "shown" : "likely",
    evidence: dependency ? [citeField(dependency, "metadata.name", `${dependency.name} is what is called`)] : [],
  });
}

const BOOKS = database("books", 5432);
const WRONG_PASSWORD = 'pq: password authentication failed for user "till"';
const PASSWORD = { name: "DB_PASSWORD", valueFrom: { secretKeyRef: { name: "till-db", key: "password" } } };
const fromAll = (error: string, ...names: string[]) => Object.assign({}, ...names.map((name) => failing(name, error)));
/** The error stopped long before the log ends. */
const recovered = (error: string) => ({
  ...tillFails(error, [BOOKS]),
  ...logOf("till", [...new Array(4).fill(`ERROR ${error}`), ...new Array(60).fill("INFO sold an item")]),
});

export const CREDENTIALS_REFUSED: CallCheck = {
  id: "credentials-refused",
  explains: ["login-refused"],
  run(call, { cluster }) {
    const { caller, protocol, callerCount } = call;
    if (callerCount >= MANY_CALLERS) {
      const text = `${targetName(call)} refuses the logins of ${callerCount} workloads, so its accounts, or a Secret that they share, have probably changed.`;
      return blameDependency(call, "credentials-refused", text, false);
    }
    const passwords = (caller.workload ? variablesOf(cluster, caller.workload) : []).filter(({ name }) =>
      /pass|pwd/i.test(name),
    );
    const fitting = passwords.filter(({ name, holder }) => protocol?.words.test(`${name} ${holder.name}`));
    const [variable, another] = fitting.length > 0 ? fitting : passwords;
    const known = another ? undefined : variable;
    const where = known ? `: see ${known.name} in ${known.holder.kind} ${known.holder.name}` : "";
    return rootCause({
      kind: "credentials-refused",
      resource: caller.ref,
      field: known?.field,
      text: `The user or password that ${caller.name} gives to ${targetName(call)} is not accepted${where}.`,
      certainty: "shown",
      evidence: known ? [citeField(known.holder, known.path, `${known.name} sets the password`)] : [],
    });
  },
  examples: [
    {
      broken: tillFails(WRONG_PASSWORD, [BOOKS], { container: { env: [PASSWORD] } }),
      gives: {
        kind: "credentials-refused",
        resource: "Deployment/depot/till",
        field: "spec.template.spec.containers[0].env[0].valueFrom",
      },
      // A server logs the logins that it refuses, whoever tries them.
      sound: { ...tillFails("out of paper", [BOOKS]), ...failing("books", WRONG_PASSWORD) },
    },
    {
      broken: { ...tillFails(WRONG_PASSWORD, [BOOKS]), ...fromAll(WRONG_PASSWORD, "mail", "stock") },
      gives: { kind: "credentials-refused", resource: "Deployment/depot/books", certainty: "likely" },
      sound: recovered(WRONG_PASSWORD),
    },
  ],
};

const TOO_MANY = "FATAL: sorry, too many clients already";

export const DEPENDENCY_FULL: CallCheck = {
  id: "dependency-full",
  explains: ["full"],
  run: (call) =>
    blameDependency(call, "dependency-full", `${targetName(call)} has reached its limit of connections.`, true),
  examples: [
    {
      broken: tillFails(TOO_MANY, [database("mail-db", 5432), workload("mail"), BOOKS]),
      gives: { kind: "dependency-full", resource: "Deployment/depot/books" },
      sound: recovered(TOO_MANY),
    },
  ],
};

const READ_ONLY = "ERROR: cannot execute INSERT in a read-only transaction";

export const DEPENDENCY_READ_ONLY: CallCheck = {
  id: "dependency-read-only",
  explains: ["read-only"],
  run(call) {
    const text = `${targetName(call)} takes no writes: it was set to read-only, or the calls reach a replica.`;
    return blameDependency(call, "dependency-read-only", text, true);
  },
  examples: [
    {
      broken: tillFails(READ_ONLY, [BOOKS]),
      gives: { kind: "dependency-read-only", resource: "Deployment/depot/books" },
      sound: recovered(READ_ONLY),
    },
  ],
};

const endpoints = (subsets: object[]): object => apiObject("v1", "Endpoints", "stock", { subsets });

/** Asked last. Where the dependency has a finding of its own, that one explains the call. */
export const DEPENDENCY_DOWN: CallCheck = {
  id: "dependency-down",
  explains: CONNECT_FAULTS,
  run(call, network) {
    const { service, backends, host, isGuess, callerCount } = call;
    if (isGuess) return undefined;
    if (service && network.isServed(service) === false && !backends.some((each) => network.isUp(each))) {
      const cause = blameDependency(call, "dependency-down", `Service ${service.name} has no ready endpoint.`, false);
      const lists = network.endpointListsOf(service).slice(0, 1);
      return {
        ...cause,
        evidence: [
          ...lists.map((each) => citeField(each, "metadata.name", "It lists no ready pod")),
          ...cause.evidence,
        ],
      };
    }
    const isOutside = host !== undefined && !isLoopback(host) && !service && backends.length === 0;
    if (!isOutside || callerCount < MANY_CALLERS || network.cluster.atAddress(host).length > 0) return undefined;
    return blameDependency(
      call,
      "dependency-down",
      `${callerCount} workloads fail on ${targetName(call)}, so it is probably down.`,
      false,
    );
  },
  examples: [
    {
      broken: tillFails(REFUSED, [service("stock"), endpoints([])]),
      gives: { kind: "dependency-down", resource: "Service/depot/stock" },
      sound: tillFails(REFUSED, [service("stock"), endpoints([{ addresses: [{ ip: "10.8.1.9" }] }])]),
    },
    {
      broken: fromAll("connect ECONNREFUSED 10.20.0.5:5432", "till", "mail", "stock"),
      gives: { kind: "dependency-down", resource: null },
      sound: fromAll("connect ECONNREFUSED 127.0.0.1:5432", "till", "mail", "stock"),
    },
  ],
};
