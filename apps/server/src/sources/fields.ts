import {
  FILEBEAT,
  type FieldNames,
  FLUENT_BIT,
  JOURNALD,
  merged,
  OPEN_TELEMETRY,
  PROMTAIL,
  VECTOR,
} from "@klogline/parser/scan/documents/exports/field-names";
import { normalName } from "@klogline/parser/scan/documents/exports/fields";
import { ProblemError } from "../problem.ts";
import { type FieldSettings, ROLES, type Role, WRITER_ROLES, type Writer } from "./roles.ts";

export interface FieldMap {
  /** For each role, the fields that the engine has. Of those that a line has, the first counts. */
  names: Record<Role, string[]>;
  /** Tells the user what was guessed. */
  sentence: string;
}

const SHIPPERS: Record<string, FieldNames> = {
  "Fluent Bit": FLUENT_BIT,
  Filebeat: FILEBEAT,
  Vector: VECTOR,
  OpenTelemetry: OPEN_TELEMETRY,
  Promtail: PROMTAIL,
};

/** The names that only an engine has, or that must come first in one. */
const ENGINE_NAMES = { time: ["@timestamp"] };
const RARER_NAMES = { node: ["nodename", "kubernetes_host"], pod: ["pod_name"], container: ["container_name"] };
const KNOWN = merged(ENGINE_NAMES, ...Object.values(SHIPPERS), JOURNALD, RARER_NAMES);

/** Loki makes up a level from the words of a line, which the line's own header then contradicts. */
const IGNORED = "detected_level";

function candidatesOf(names: FieldNames, role: Role): string[] {
  const further = role === "node" ? names.unitHost : role === "unit" ? names.component : [];
  return [...(names[role] ?? []), ...(further ?? [])];
}

/** Data Prepper writes "@" for the dots in an attribute's name. */
function spelling(name: string): string {
  return normalName(name.replace(/(?<=\w)@/g, "."));
}

function present(candidates: string[], available: string[]): string[] {
  const found = candidates.flatMap((name) => available.filter((each) => spelling(each) === spelling(name)));
  return [...new Set(found)].filter((name) => name !== IGNORED);
}

/** `availableFor` gives the engine's fields whose type suits a role. */
export function guessFields(availableFor: (role: Role) => string[], settings: FieldSettings): FieldMap {
  const namesFor = (role: Role): string[] => {
    const chosen = settings[role];
    if (chosen === undefined) return present(candidatesOf(KNOWN, role), availableFor(role));
    if (availableFor(role).includes(chosen)) return [chosen];
    const others = availableFor(role).slice(0, 30).join(", ") || "none";
    throw new ProblemError(400, "no-such-field", `No field "${chosen}" can give the ${role}. These can: ${others}.`);
  };
  const names = Object.fromEntries(ROLES.map((role) => [role, namesFor(role)])) as FieldMap["names"];
  names.time.splice(1);

  const fitOf = (shipper: FieldNames): number =>
    WRITER_ROLES.filter((role) => present(shipper[role] ?? [], names[role]).length > 0).length;
  const [shipper, table] = Object.entries(SHIPPERS).sort(([, a], [, b]) => fitOf(b) - fitOf(a))[0]!;
  const pairs = ROLES.filter((role) => names[role].length > 0).map(
    (role) => `${role} = ${names[role].join(" or ")}${settings[role] ? " (set)" : ""}`,
  );
  const guess = fitOf(table) > 1 ? `Fields, guessed to be ${shipper}'s` : "Fields, guessed from their names";
  const missing = names.pod.length === 0 ? " No field names the pod." : "";
  return { names, sentence: `${guess}: ${pairs.join(", ") || "none"}.${missing}` };
}

export function firstOf(names: string[], read: (name: string) => unknown): string | undefined {
  for (const name of names) {
    const value = read(name);
    if ((typeof value === "string" && value !== "") || typeof value === "number") return String(value);
  }
  return undefined;
}

export function writerFrom({ names }: FieldMap, read: (name: string) => unknown): Writer {
  const container = firstOf(names.container, read);
  return {
    node: firstOf(names.node, read),
    namespace: firstOf(names.namespace, read),
    pod: firstOf(names.pod, read),
    container,
    unit: container ? undefined : firstOf(names.unit, read),
  };
}

/** The fields to narrow by, of which there must be one. */
export function neededFields({ names }: FieldMap, role: Role): string[] {
  if (names[role].length > 0) return names[role];
  const message = `No field was found for the ${role}. Name one with --field ${role}=NAME, or under "fields" in the file of sources.`;
  throw new ProblemError(400, "no-such-field", message);
}
