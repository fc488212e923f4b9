// What claims and persistent volumes have in common.
import { type CommonFields, isTerminating, joined } from "./kind.ts";
import { labelSelector } from "./selectors.ts";
import { list, required, shape, text, textMap } from "./shape.ts";

export const claimSpec = shape({
  accessModes: list(required),
  storageClassName: text,
  volumeName: text,
  volumeMode: text,
  selector: labelSelector,
  resources: shape({ requests: textMap }),
});

/** kubectl's abbreviations. */
export const ACCESS_MODES: ReadonlyMap<string, string> = new Map([
  ["ReadWriteOnce", "RWO"],
  ["ReadOnlyMany", "ROX"],
  ["ReadWriteMany", "RWX"],
  ["ReadWriteOncePod", "RWOP"],
]);

export function accessModesColumn(modes: string[]): string | undefined {
  return joined(modes.map((mode) => ACCESS_MODES.get(mode) ?? mode));
}

type Phased = Pick<CommonFields, "metadata" | "printed"> & { status: { phase: string | undefined } };

export function phaseColumn(fields: Phased): string | undefined {
  return isTerminating(fields) ? "Terminating" : fields.status.phase;
}
