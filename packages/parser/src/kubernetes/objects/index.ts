import type { CommonFields, ObjectKind } from "./kind.ts";
import * as KINDS from "./kinds/index.ts";

export type KnownKind = keyof typeof KINDS;

/** The typed fields of an object of this kind. */
export type FieldsOf<Kind extends string> = Kind extends KnownKind
  ? ReturnType<(typeof KINDS)[Kind]["read"]>
  : CommonFields;

/** The compiler checks here that each line of the registry is a kind. */
const REGISTRY: { [Kind in KnownKind]: ObjectKind<FieldsOf<Kind>> } = KINDS;

const BY_KIND = new Map(Object.entries(REGISTRY) as [string, ObjectKind<unknown>][]);
const BY_NAME = new Map(
  [...BY_KIND].flatMap(([kind, { names }]) => [kind.toLowerCase(), ...names].map((name) => [name, kind] as const)),
);

/** Undefined for a custom kind, also for one that has a well-known name in another API group. */
export function knownKind(kind: string, group?: string): ObjectKind<unknown> | undefined {
  const known = BY_KIND.get(kind);
  // Several kinds were in "extensions" until 1.22.
  return group === undefined || group === known?.group || group === "extensions" ? known : undefined;
}

/** The well-known kind that kubectl means by "svc", "deployment.apps" or "Pods". */
export function kindNamed(name: string): string | undefined {
  const [first = "", ...group] = name.toLowerCase().split(".");
  const kind = BY_NAME.get(first);
  return kind && knownKind(kind, group.join(".") || undefined) ? kind : undefined;
}
