// Tells what people set in an object from what Kubernetes keeps there.
import { childOf } from "../cluster/path.ts";
import { isMapping, type Mapping } from "../objects/shape.ts";
import { diffFields, type FieldChange, leavesOf, valueText } from "./diff.ts";

const NO_SETTINGS = ["apiVersion", "kind", "status", "printed"];
const SET_METADATA = ["labels", "annotations", "finalizers", "ownerReferences"];
/** Annotations that tools and controllers keep for themselves. */
const BOOKKEEPING =
  /^(?:kubectl\.kubernetes\.io\/last-applied-configuration|deployment\.kubernetes\.io\/.*|deprecated\.daemonset\.template\.generation|control-plane\.alpha\.kubernetes\.io\/leader|endpoints\.kubernetes\.io\/last-change-trigger-time)$/;

/** What the API server fills in, as "FIELD=VALUE". An applied manifest lacks these, and the stored object has them. */
const DEFAULTS: ReadonlySet<string> = new Set(
  `terminationMessagePath=/dev/termination-log terminationMessagePolicy=File imagePullPolicy=IfNotPresent protocol=TCP
  restartPolicy=Always dnsPolicy=ClusterFirst schedulerName=default-scheduler terminationGracePeriodSeconds=30
  revisionHistoryLimit=10 progressDeadlineSeconds=600 type=RollingUpdate maxSurge=25% maxUnavailable=25% type=ClusterIP
  sessionAffinity=None internalTrafficPolicy=Cluster ipFamilyPolicy=SingleStack ipFamilies=IPv4 scheme=HTTP
  timeoutSeconds=1 periodSeconds=10 successThreshold=1 failureThreshold=3 defaultMode=420 podManagementPolicy=OrderedReady
  resources={} securityContext={} metadata={} spec={}`.split(/\s+/),
);

function without(value: unknown, isDropped: (key: string) => boolean): Mapping {
  return Object.fromEntries(Object.entries(isMapping(value) ? value : {}).filter(([key]) => !isDropped(key)));
}

/** An object without its name, status, UID, versions and times. */
export function settingsOf(object: unknown): Mapping {
  const metadata = without(childOf(object, "metadata"), (key) => !SET_METADATA.includes(key));
  const annotations = without(metadata.annotations, (key) => BOOKKEEPING.test(key));
  return {
    ...without(object, (key) => key === "metadata" || NO_SETTINGS.includes(key)),
    metadata: { ...metadata, labels: metadata.labels ?? {}, annotations },
  };
}

function isDefault(field: FieldChange): boolean {
  if (field.before !== undefined && field.after !== undefined) return false;
  return leavesOf(field).every(({ path, before, after }) => {
    return DEFAULTS.has(`${path.slice(path.lastIndexOf(".") + 1)}=${valueText(before ?? after)}`);
  });
}

/** How two objects' settings differ, with `metadata` last. A default that only one spells out is no difference. */
export function diffSettings(before: unknown, after: unknown): FieldChange[] {
  const fields = diffFields(settingsOf(before), settingsOf(after)).filter((field) => !isDefault(field));
  const isMetadata = ({ path }: FieldChange): number => Number(path.startsWith("metadata"));
  return fields.sort((one, other) => isMetadata(one) - isMetadata(other));
}

export function diffStatus(before: unknown, after: unknown): FieldChange[] {
  return diffFields({ status: childOf(before, "status") }, { status: childOf(after, "status") });
}
