import { event } from "../../wordings/examples.ts";
import type { Files } from "../check.ts";
import { apiObject, capture } from "../examples.ts";
import { clusterObject } from "../sample-objects.ts";

/** A pending claim and a volume, which match but for what is given. */
export function claimAndVolume(claimSpec: object, volumeSpec = {}, phase = "Available"): Files {
  const both = { accessModes: ["ReadWriteOnce"], storageClassName: "" };
  const claim = {
    spec: { ...both, resources: { requests: { storage: "1Gi" } }, ...claimSpec },
    status: { phase: "Pending" },
  };
  const volume = { spec: { ...both, capacity: { storage: "2Gi" }, ...volumeSpec }, status: { phase } };
  return capture(
    [
      apiObject("v1", "PersistentVolumeClaim", "data", claim),
      clusterObject("v1", "PersistentVolume", "shelf-1", volume, { disk: "hdd" }),
    ],
    event("FailedBinding", "no persistent volumes available for this claim", "PersistentVolumeClaim/data"),
  );
}
