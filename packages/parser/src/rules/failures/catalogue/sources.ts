/**
 * The source files in which rules' wordings were read. Each was one version of the file, so a rule's wordings for
 * other versions may not be in it. Paths are those of kubernetes/kubernetes unless they name another repository.
 */
const RULES_BY_SOURCE: Record<string, string[]> = {
  "pkg/controller/volume/attachdetach/reconciler/reconciler.go": ["attach-was-started", "detach-is-forced"],
  "pkg/controller/volume/events/event.go": ["provisioning-fails"],
  "pkg/controller/volume/persistentvolume/pv_controller.go": ["claim-binding-fails"],
  "pkg/kubelet/container/sync_result.go": ["container-start-error", "pod-kill-fails"],
  "pkg/kubelet/eviction/eviction_manager.go": ["disk-reclaimed", "memory-reclaimed", "pid-reclaimed"],
  "pkg/kubelet/eviction/helpers.go": ["pod-eviction"],
  "pkg/kubelet/images/image_gc_manager.go": ["image-gc-frees-too-little", "stats-warming-up"],
  "pkg/kubelet/images/image_manager.go": [
    "image-pull-fails",
    "image-pull-back-off",
    "image-was-pulled",
    "pod-has-sandbox",
  ],
  "pkg/kubelet/kubelet_node_status.go": ["node-was-registered", "registration-fails", "heartbeat-fails"],
  "pkg/kubelet/kubelet_volumes.go": ["orphan-not-removed"],
  "pkg/kubelet/kuberuntime/kuberuntime_container.go": ["container-was-started"],
  "pkg/kubelet/kuberuntime/kuberuntime_manager.go": [
    "crashloop-back-off",
    "liveness-probe-kills",
    "startup-probe-kills",
    "sandbox-changed",
    "sandbox-create-fails",
  ],
  "pkg/kubelet/nodestatus/setters.go": [
    "node-goes-not-ready",
    "node-became-ready",
    "disk-pressure-begins",
    "disk-pressure-ends",
    "memory-pressure-begins",
    "memory-pressure-ends",
    "pid-pressure-begins",
    "pid-pressure-ends",
  ],
  "pkg/kubelet/oom/oom_watcher_linux.go": ["system-oom"],
  "pkg/kubelet/pleg/generic.go": [
    "pleg-stalled",
    "pleg-not-started",
    "container-seen-running",
    "container-finishes-badly",
  ],
  "pkg/kubelet/prober/prober.go": ["liveness-probe-fails", "readiness-probe-fails", "pod-became-ready"],
  "pkg/kubelet/runtime.go": ["runtime-is-down"],
  "pkg/scheduler/framework/plugins/volumebinding/volume_binding.go": ["pod-awaits-claim"],
  "pkg/volume/csi/csi_client.go": ["csi-driver-unknown"],
  "pkg/volume/util/operationexecutor/operation_generator.go": [
    "attach-awaited",
    "detach-fails",
    "mount-fails",
    "unmount-fails",
    "volume-was-attached",
    "volume-was-detached",
    "volume-was-mounted",
    "volume-was-unmounted",
  ],
  "plugin/pkg/admission/serviceaccount/admission.go": ["config-object-not-found", "service-account-not-found"],
  "staging/src/k8s.io/apimachinery/pkg/util/runtime/runtime.go": ["go-panic"],
  "staging/src/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go": ["quota-forbids"],
  "staging/src/k8s.io/apiserver/pkg/admission/plugin/webhook/validating/dispatcher.go": ["webhook-call-fails"],
  "staging/src/k8s.io/client-go/tools/leaderelection/leaderelection.go": [
    "lease-call-fails",
    "lease-not-renewed",
    "lease-was-acquired",
  ],
  "staging/src/k8s.io/cloud-provider/controllers/nodelifecycle/node_lifecycle_controller.go": ["node-is-deleted"],
  "containernetworking/plugins: plugins/ipam/host-local/backend/allocator/allocator.go": ["no-ip-left"],
  "etcd-io/etcd: api/v3rpc/rpctypes/error.go": ["etcd-quota-reached", "etcd-request-fails"],
  "etcd-io/etcd: server/etcdserver/txn/util.go": ["etcd-request-stalls", "etcd-slightly-slow"],
  "a public copy of the Go source, path not established": [
    "certificate-out-of-date",
    "cgroup-drivers-differ",
    "config-key-not-found",
    "fsgroup-chown",
    "job-gives-up",
    "kubelet-gives-up",
    "mount-wait-times-out",
    "scheduling-no-fit",
    "volume-held-elsewhere",
  ],
};

/** By rule id. A rule that is not here is unchecked. */
export const SOURCES = new Map(
  Object.entries(RULES_BY_SOURCE).flatMap(([source, ids]) => ids.map((id) => [id, source] as const)),
);
