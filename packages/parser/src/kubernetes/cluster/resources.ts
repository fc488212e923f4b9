import type { ResourceName } from "../../model/resource.ts";
import { knownKind } from "../objects/index.ts";
import type { ObjectName } from "./revision.ts";

/** The resource whose lane shows an object. A kind with no lane of its own is named as "configmap/NAME". */
export function resourceNameOf({ kind, namespace, name }: ObjectName): ResourceName {
  const lane = knownKind(kind)?.lane;
  return lane ? { kind: lane, namespace, name } : { kind: "object", namespace, name: `${kind.toLowerCase()}/${name}` };
}
