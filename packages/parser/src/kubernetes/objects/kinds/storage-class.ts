import { defineKind } from "../kind.ts";
import { flag, text, textMap } from "../shape.ts";

export const DEFAULT_CLASS_ANNOTATION = "storageclass.kubernetes.io/is-default-class";

const FIELDS = {
  provisioner: text,
  reclaimPolicy: text,
  volumeBindingMode: text,
  allowVolumeExpansion: flag,
  parameters: textMap,
};

export const STORAGE_CLASS = defineKind(FIELDS, {
  group: "storage.k8s.io",
  names: ["storageclasses", "sc"],
  clusterScoped: true,
  columns: {
    PROVISIONER: ({ provisioner }) => provisioner,
    RECLAIMPOLICY: ({ reclaimPolicy }) => reclaimPolicy,
    VOLUMEBINDINGMODE: ({ volumeBindingMode }) => volumeBindingMode,
  },
});
