import type { ResourceKind } from "../../model/resource.ts";
import { conditions } from "./conditions.ts";
import {
  flag,
  integer,
  keepingLast,
  list,
  type Reader,
  type Readers,
  required,
  type Shaped,
  shape,
  text,
  textMap,
} from "./shape.ts";

export const metadata = shape({
  name: text,
  namespace: text,
  uid: text,
  generation: integer,
  creationTimestamp: text,
  deletionTimestamp: text,
  deletionGracePeriodSeconds: integer,
  labels: textMap,
  annotations: textMap,
  finalizers: list(required),
  ownerReferences: list(shape({ kind: required, name: required, uid: text, controller: flag })),
  managedFields: list(shape({ manager: text, operation: text, subresource: text, time: text })),
});

/** What kubectl prints that is no field of the API. It stands under the key `printed`. */
const printed = shape({
  /** A table's cells by column name, in capitals and without spaces. */
  columns: textMap,
  /** `describe` shows that a deletion has begun, but not when. */
  terminating: flag,
  /** Of a node: the sums over its pods, and when its lease was renewed. */
  requests: textMap,
  limits: textMap,
  leaseRenewTime: text,
  /** Of a Service: the first few ready addresses behind its first port. */
  endpoints: list(required),
  /** Of a claim: the names of its pods. */
  usedBy: list(required),
});

const COMMON = { metadata, printed };

/** The fields that objects of every kind may have. */
export const readCommonFields = keepingLast(shape({ ...COMMON, status: shape({ conditions }) }));
export type CommonFields = ReturnType<typeof readCommonFields>;

export interface Health {
  ok: boolean;
  /** Such as "CrashLoopBackOff" or "1 of 3 replicas are ready". */
  text: string;
  /** The field that says so. */
  path: string;
}

/** Another object that a field names. */
export interface Reference {
  kind: string;
  name: string;
  /** Left out for the namespace of the object that refers. */
  namespace?: string | undefined;
  /** The field that holds the name. */
  path: string;
  /** The key that is wanted of a ConfigMap or a Secret. */
  key?: string | undefined;
  /** It need not exist. */
  optional?: boolean | undefined;
}

/** What klogline knows of one kind of object. */
export interface ObjectKind<Fields> {
  /** The API group, "" for the core group. */
  group: string;
  /** The plural, as in URLs and audit records, and then kubectl's short names. */
  names: [plural: string, ...short: string[]];
  clusterScoped?: true;
  /** The kind of resource that its entries are linked to. "object" unless given. */
  lane?: ResourceKind;
  read: Reader<Fields>;
  /** The columns of `kubectl get`, without NAME and AGE. */
  columns: Record<string, (fields: Fields) => string | number | undefined>;
  /** Without this, or where it gives undefined, health is read from `status.conditions`. */
  health?(fields: Fields): Health | undefined;
  /** A reference with no name is dropped. */
  references?(fields: Fields): Reference[];
  /** The IP addresses at which the object itself answers. */
  addresses?(fields: Fields): (string | undefined)[];
}

type FieldsWith<R extends Readers> = Shaped<R & typeof COMMON>;

/** `fields` are the kind's top-level fields besides `metadata`. */
export function defineKind<R extends Readers>(
  fields: R,
  kind: Omit<ObjectKind<FieldsWith<R>>, "read">,
): ObjectKind<FieldsWith<R>> {
  return { ...kind, read: keepingLast(shape({ ...fields, ...COMMON })) };
}

export function isTerminating({ metadata, printed }: Pick<CommonFields, "metadata" | "printed">): boolean {
  return metadata.deletionTimestamp !== undefined || printed.terminating === true;
}

/** A column that lists several values. */
export function joined(values: Iterable<string | number | undefined>): string | undefined {
  return [...values].filter((value) => value !== undefined && value !== "").join(",") || undefined;
}
