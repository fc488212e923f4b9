import { CONTAINER_ID, SANDBOX_ID, UID } from "../../../kubernetes/sample-ids.ts";
import type { Spelling } from "../spelling.ts";

const raw = String.raw;

/** containerd, CRI-O, Docker, CNI plugins, and the cgroups that the kernel and systemd name. */
export const RUNTIME_SPELLINGS: Spelling[] = [
  {
    // Newer containerd prints protobuf text, in which the spaces vary.
    cues: ["RunPodSandbox for "],
    pattern: `(?:Name:{pod},Uid:{podUid},Namespace:{namespace},|name:"{pod}" +uid:"{podUid}" +namespace:"{namespace}")(?:.{0,30} returns sandbox id "{sandboxId}")?`,
    examples: [
      `RunPodSandbox for &PodSandboxMetadata{Name:«saw-0»,Uid:«${UID}»,Namespace:«mill»,Attempt:0,} returns sandbox id "«${SANDBOX_ID}»"`,
      `RunPodSandbox for name:"«saw-0»"  uid:"«${UID}»"  namespace:"«mill»"`,
    ],
  },
  {
    cues: ["CreateContainer within sandbox"],
    pattern: `within sandbox "{sandboxId}" for [^:]{1,40}:"?{container}[,"].{0,30} returns container id "{containerId}"`,
    examples: [
      `CreateContainer within sandbox "«${SANDBOX_ID}»" for &ContainerMetadata{Name:«blade»,Attempt:0,} returns container id "«${CONTAINER_ID}»"`,
    ],
  },
  {
    cues: ["ed container <*>: ", "Creating container: ", " description="],
    pattern: raw`(?:container {containerId}:|Creating container:|(?<=containerID=\S{64,66}) description="?) ?{namespace}/{pod}/{container}{end}`,
    examples: [
      `"Started container «${CONTAINER_ID}»: «mill»/«saw-0»/«blade»" id=1`,
      `"Started container" containerID=${CONTAINER_ID} description=«mill»/«saw-0»/«blade» id=1`,
    ],
  },
  {
    cues: ["with infra container: ", "Running pod sandbox: "],
    pattern: `sandbox(?: {sandboxId} with infra container)?: {namespace}/{pod}/POD`,
    examples: [`Ran pod sandbox «${SANDBOX_ID}» with infra container: «mill»/«saw-0»/POD`],
  },
  {
    cues: ["Got pod network &{"],
    pattern: raw`&\{Name:{pod} Namespace:{namespace} ID:{sandboxId}(?: UID:{podUid})?`,
    examples: [`Got pod network &{Name:«saw-0» Namespace:«mill» ID:«${SANDBOX_ID}» UID:«${UID}» NetNS:/run/netns/a}`],
  },
  {
    cues: [" CNI network "],
    pattern: ` pod {namespace}_{pod} (?:to|for|from) CNI network`,
    examples: ['Adding pod «mill»_«saw-0» to CNI network "bridge" (type=bridge)'],
  },
  {
    cues: ['Namespace="'],
    unless: ["podNamespace=", ' namespace="'],
    pattern: `ContainerID="{sandboxId}" Namespace="{namespace}" Pod="{pod}"`,
    examples: [`Populated endpoint ContainerID="«${SANDBOX_ID}»" Namespace="«mill»" Pod="«saw-0»"`],
  },
  {
    cues: ['ontainer "<*> '],
    pattern: `ontainer "{containerId} (?:{container} )?{namespace}/{pod}"`,
    examples: [`Killing container "«${CONTAINER_ID}» «blade» «mill»/«saw-0»" with 30 second grace period`],
    counterExamples: [`Killing container "${CONTAINER_ID} blade mill/saw-`],
  },
  {
    // A name that starts with "k8s_" has a digit, so shapes mask all of it.
    cues: ['name "/<*>', "container <*>", "/docker/", "name=<*>", "sandbox <*>"],
    unless: ["name=/runtime."],
    pattern: raw`k8s_(?:POD|{container})(?:\.[0-9a-f]+)?_{pod}_{namespace}_{podUid}_`,
    examples: [`Conflict. The container name "/k8s_«blade»_«saw-0»_«mill»_«${UID}»_3" is already in use`],
  },
  {
    cues: ["/kubepods", "_memcg=/", "Task in /", "ted slice ", "ved slice "],
    pattern: raw`[/-]pod{podUid}(?:\.slice)?(?:/(?:[a-z-]+-)?{containerId})?`,
    apart: true,
    examples: [
      `task_memcg=/kubepods.slice/kubepods-pod«${UID.replaceAll("-", "_")}».slice/cri-containerd-«${CONTAINER_ID}».scope,task=saw`,
      `Task in /kubepods/burstable/pod«${UID}»/«${CONTAINER_ID}» killed as a result of limit`,
    ],
  },
];
