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
  const placed = (key: "initContainers" | "containers"): PlacedContainer[] =>
    spec[key].map((each, at) => ({ path: `${path}.${key}[${at}]`, isInit: key === "initContainers", ...each }));
  return [...placed("initContainers"), ...placed("containers")];
}

type Named = Pick<Reference, "name" | "key" | "optional">;

/** `path` is that of the spec. */
export function referencesOfPodSpec(spec: PodSpec, path: string): Reference[] {
  const references: Reference[] = [];
  const refer = (kind: string, named: Named | undefined, field: string): void => {
    if (named) references.push({ kind, ...named, path: field });
  };
  refer("Node", { name: spec.nodeName ?? "" }, `${path}.nodeName`);
  refer("ServiceAccount", { name: spec.serviceAccountName ?? "" }, `${path}.serviceAccountName`);
  refer("PriorityClass", { name: spec.priorityClassName ?? "" }, `${path}.priorityClassName`);
  for (const [at, { name }] of spec.imagePullSecrets.entries()) {
    // A pod starts without them, if its images need no login.
    refer("Secret", { name, optional: true }, `${path}.imagePullSecrets[${at}]`);
  }
  for (const { env, envFrom, path: container } of containersOf(spec, path)) {
    for (const [at, { valueFrom }] of env.entries()) {
      if (!valueFrom) continue;
      refer("Secret", valueFrom.secretKeyRef, `${container}.env[${at}].valueFrom.secretKeyRef`);
      refer("ConfigMap", valueFrom.configMapKeyRef, `${container}.env[${at}].valueFrom.configMapKeyRef`);
    }
    for (const [at, { secretRef, configMapRef }] of envFrom.entries()) {
      refer("Secret", secretRef, `${container}.envFrom[${at}].secretRef`);
      refer("ConfigMap", configMapRef, `${container}.envFrom[${at}].configMapRef`);
    }
  }
  for (const [at, { persistentVolumeClaim: claim, configMap, secret, projected }] of spec.volumes.entries()) {
    const volume = `${path}.volumes[${at}]`;
    refer("PersistentVolumeClaim", claim && { name: claim.claimName }, `${volume}.persistentVolumeClaim.claimName`);
    refer("ConfigMap", configMap, `${volume}.configMap`);
    refer("Secret", secret && { name: secret.secretName, optional: secret.optional }, `${volume}.secret.secretName`);
    for (const [place, source] of projected?.sources.entries() ?? []) {
      refer("ConfigMap", source.configMap, `${volume}.projected.sources[${place}].configMap`);
      refer("Secret", source.secret, `${volume}.projected.sources[${place}].secret`);
    }
  }
  return references;
}
