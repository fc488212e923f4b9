// A pod's `spec`, which is also a workload's `spec.template.spec`.
import type { Reference } from "./kind.ts";
import { labelSelector, nodeSelector } from "./selectors.ts";
import { flag, integer, integerOrText, list, optional, required, shape, text, textMap } from "./shape.ts";

const probe = optional({
  httpGet: optional({ port: integerOrText, path: text, host: text, scheme: text }),
  tcpSocket: optional({ port: integerOrText, host: text }),
  grpc: optional({ port: integer, service: text }),
  exec: optional({ command: list(required) }),
  initialDelaySeconds: integer,
  timeoutSeconds: integer,
  periodSeconds: integer,
  successThreshold: integer,
  failureThreshold: integer,
});
const objectRef = optional({ name: required, optional: flag });
const keyRef = optional({ name: required, key: required, optional: flag });
const runAs = { runAsUser: integer, runAsGroup: integer, runAsNonRoot: flag };

const container = shape({
  name: required,
  image: text,
  imagePullPolicy: text,
  command: list(required),
  args: list(required),
  /** "Always" makes an init container a sidecar. */
  restartPolicy: text,
  ports: list(shape({ name: text, containerPort: integer, hostPort: integer, protocol: text })),
  env: list(
    shape({
      name: required,
      value: text,
      valueFrom: optional({ secretKeyRef: keyRef, configMapKeyRef: keyRef, fieldRef: optional({ fieldPath: text }) }),
    }),
  ),
  envFrom: list(shape({ prefix: text, secretRef: objectRef, configMapRef: objectRef })),
  resources: shape({ requests: textMap, limits: textMap }),
  volumeMounts: list(shape({ name: required, mountPath: required, subPath: text, readOnly: flag })),
  livenessProbe: probe,
  readinessProbe: probe,
  startupProbe: probe,
  securityContext: shape({ ...runAs, readOnlyRootFilesystem: flag, privileged: flag }),
});

const volume = shape({
  name: required,
  persistentVolumeClaim: optional({ claimName: required, readOnly: flag }),
  configMap: objectRef,
  secret: optional({ secretName: required, optional: flag }),
  projected: optional({ sources: list(shape({ configMap: objectRef, secret: objectRef })) }),
  hostPath: optional({ path: required, type: text }),
  emptyDir: optional({ medium: text, sizeLimit: text }),
});

const podAffinity = shape({
  requiredDuringSchedulingIgnoredDuringExecution: list(
    shape({ labelSelector, topologyKey: required, namespaces: list(required) }),
  ),
});

export const podSpec = shape({
  initContainers: list(container),
  containers: list(container),
  volumes: list(volume),
  serviceAccountName: text,
  imagePullSecrets: list(shape({ name: required })),
  priorityClassName: text,
  restartPolicy: text,
  schedulerName: text,
  nodeName: text,
  nodeSelector: textMap,
  affinity: shape({
    nodeAffinity: shape({ requiredDuringSchedulingIgnoredDuringExecution: nodeSelector }),
    podAffinity,
    podAntiAffinity: podAffinity,
  }),
  tolerations: list(shape({ key: text, operator: text, value: text, effect: text, tolerationSeconds: integer })),
  topologySpreadConstraints: list(
    shape({ labelSelector, topologyKey: text, maxSkew: integer, whenUnsatisfiable: text }),
  ),
  hostNetwork: flag,
  hostname: text,
  subdomain: text,
  dnsPolicy: text,
  dnsConfig: optional({ nameservers: list(required), searches: list(required) }),
  securityContext: shape({ ...runAs, fsGroup: integer }),
});

export const podTemplate = shape({ metadata: shape({ labels: textMap, annotations: textMap }), spec: podSpec });

export type PodSpec = ReturnType<typeof podSpec>;
export type Container = ReturnType<typeof container>;
export type Probe = NonNullable<ReturnType<typeof probe>>;

/** A container, with the path of its fields in its object. */
export interface PlacedContainer extends Container {
  path: string;
  isInit: boolean;
}

/** Init containers first. `path` is that of the spec. */
export function containersOf(spec: PodSpec, path: string): PlacedContainer[] {
  return (["initContainers", "containers"] as const).flatMap((key) =>
    spec[key].map((each, at) => ({ path: `${path}.${key}[${at}]`, isInit: key === "initContainers", ...each })),
  );
}

type Named = Pick<Reference, "name" | "key" | "optional">;

function refer(kind: string, named: Named | undefined, path: string): Reference[] {
  return named ? [{ kind, ...named, path }] : [];
}

function referencesOfContainer({ env, envFrom, path }: PlacedContainer): Reference[] {
  return [
    ...env.flatMap(({ valueFrom }, at) => [
      ...refer("Secret", valueFrom?.secretKeyRef, `${path}.env[${at}].valueFrom.secretKeyRef`),
      ...refer("ConfigMap", valueFrom?.configMapKeyRef, `${path}.env[${at}].valueFrom.configMapKeyRef`),
    ]),
    ...envFrom.flatMap(({ secretRef, configMapRef }, at) => [
      ...refer("Secret", secretRef, `${path}.envFrom[${at}].secretRef`),
      ...refer("ConfigMap", configMapRef, `${path}.envFrom[${at}].configMapRef`),
    ]),
  ];
}

function referencesOfVolume(each: PodSpec["volumes"][number], path: string): Reference[] {
  const { persistentVolumeClaim: claim, configMap, secret, projected } = each;
  return [
    ...refer("PersistentVolumeClaim", claim && { name: claim.claimName }, `${path}.persistentVolumeClaim.claimName`),
    ...refer("ConfigMap", configMap, `${path}.configMap`),
    ...refer("Secret", secret && { name: secret.secretName, optional: secret.optional }, `${path}.secret.secretName`),
    ...(projected?.sources ?? []).flatMap((source, at) => [
      ...refer("ConfigMap", source.configMap, `${path}.projected.sources[${at}].configMap`),
      ...refer("Secret", source.secret, `${path}.projected.sources[${at}].secret`),
    ]),
  ];
}

export function referencesOfPodSpec(spec: PodSpec, path: string): Reference[] {
  return [
    { kind: "Node", name: spec.nodeName ?? "", path: `${path}.nodeName` },
    { kind: "ServiceAccount", name: spec.serviceAccountName ?? "", path: `${path}.serviceAccountName` },
    { kind: "PriorityClass", name: spec.priorityClassName ?? "", path: `${path}.priorityClassName` },
    // A pod starts without them, if its images need no login.
    ...spec.imagePullSecrets.flatMap(({ name }, at) =>
      refer("Secret", { name, optional: true }, `${path}.imagePullSecrets[${at}]`),
    ),
    ...containersOf(spec, path).flatMap(referencesOfContainer),
    ...spec.volumes.flatMap((each, at) => referencesOfVolume(each, `${path}.volumes[${at}]`)),
  ];
}
