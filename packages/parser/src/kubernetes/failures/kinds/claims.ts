import { MINUTE_US } from "../../../model/time.ts";
import { error, event, info, VOLUME } from "../../wordings/examples.ts";
import { matching, reasons } from "../../wordings/patterns.ts";
import { PENDING, POD_IS_SET_UP, POD_SCHEDULED } from "../../wordings/pod-start.ts";
import { CLAIM_BOUND, CLAIM_PENDING, POD_PENDING, POD_PLACED } from "../../wordings/status.ts";
import type { Wording } from "../../wordings/wording.ts";
import { inNamespaceOf, step } from "../commands.ts";
import type { Facts, FailureKind } from "../failure-kind.ts";
import { clearedWithin } from "../harmless.ts";
import { be, because, cannot, forHowLong, ifKnown, reasonsOf, shared } from "../phrases.ts";

const CLAIM = "PersistentVolumeClaim/data";

const CLAIM_GOT_VOLUME: Wording = {
  id: "claim-was-bound",
  versions: "1.17, 1.34, 1.36+",
  caption: "The claim has its volume",
  outcome: "Recovered when the claim got its volume",
  cues: ["Successfully provisioned", "bound to claim"],
  match: matching(/Successfully provisioned volume|volume "[^"]+" bound to claim|^"Volume bound to claim"/),
  examples: [
    event("ProvisioningSucceeded", `Successfully provisioned volume ${VOLUME}`, CLAIM),
    info(`"Volume bound to claim" PVC="depot/data" volumeName="${VOLUME}"`),
  ],
};

const BINDING_REASONS = reasons(
  [/no persistent volumes available/, "no volume matches it, and it has no storage class"],
  [/already bound to a different claim/, "its volume belongs to another claim"],
  [/Cannot bind to requested volume "[^"]+": ([^"]{1,80})/, "its volume does not fit ($1)"],
  [/persistentvolumeclaim "([^"]+)" not found/, "claim $1 does not exist"],
  [/persistentvolumeclaim "([^"]+)" is being deleted/, "claim $1 is being deleted"],
  [/find available persistent volumes/, "no node has a volume that matches"],
  [/has lost (?:its|reference to) PersistentVolume|bound to non-existent/, "it has lost its volume"],
);

function storageSteps(facts: Facts): ReturnType<FailureKind["nextSteps"]> {
  return [
    step("See the claims and their Events", inNamespaceOf(facts.pod ?? facts.volume, "kubectl describe pvc")),
    step("See the volumes and classes that exist", "kubectl get pv,storageclass"),
  ];
}

const pvcUnbound: FailureKind = {
  slug: "pvc-unbound",
  name: "A claim has no volume",
  severity: "major",
  subject: ["pod", "volume"],
  retryUs: MINUTE_US,
  signs: [
    {
      id: "pod-awaits-claim",
      versions: "1.17, 1.34, 1.36+",
      caption: "The pod cannot be scheduled without its claim",
      states: [PENDING],
      cues: [
        "pod has unbound",
        "PersistentVolumeClaim is not bound",
        'persistentvolumeclaim "',
        "find available persistent",
        "binding volumes: ",
      ],
      match: matching(
        /pod has unbound (?:immediate )?PersistentVolumeClaims|PersistentVolumeClaim is not bound|find available persistent volumes|"VolumeBinding": binding volumes: |(?:FailedScheduling|nodes are available|Unable to schedule|Unschedulable).{0,200}persistentvolumeclaim "[^"]+" (?:not found|is being deleted|bound to non-existent)/,
        BINDING_REASONS.pattern,
      ),
      examples: [
        event("FailedScheduling", "0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims."),
        event("FailedScheduling", 'running PreBind plugin "VolumeBinding": binding volumes: context deadline exceeded'),
        event("FailedScheduling", 'persistentvolumeclaim "data" not found'),
      ],
      counterExamples: [error('cleanup: persistentvolumeclaim "data" not found')],
    },
    {
      id: "claim-binding-fails",
      versions: "1.17, 1.34, 1.36+",
      caption: "The claim cannot be bound",
      cues: ["FailedBinding", "VolumeMismatch", "ClaimLost"],
      match: matching(/FailedBinding|VolumeMismatch|ClaimLost/, BINDING_REASONS.pattern),
      examples: [
        event("FailedBinding", "no persistent volumes available for this claim and no storage class is set", CLAIM),
      ],
      counterExamples: [
        event("WaitForFirstConsumer", "waiting for first consumer to be created before binding", CLAIM),
      ],
    },
  ],
  clearedBy: [CLAIM_GOT_VOLUME, CLAIM_BOUND, POD_SCHEDULED, POD_PLACED, ...POD_IS_SET_UP],
  confirmedBy: [CLAIM_PENDING, POD_PENDING],
  causedBy: ["provisioning-failed", "quota-exceeded"],
  harmless: [clearedWithin(MINUTE_US, "A new claim takes a moment to get its volume.")],
  title(facts) {
    const reason = reasonsOf(facts, BINDING_REASONS.say);
    const claim = facts.volume ? `claim ${facts.volume.name}` : "its claim";
    if (facts.pods === undefined && facts.volume) return `${facts.who} ${be(facts)} not bound${because(reason)}`;
    const unbound = reason?.startsWith("claim ")
      ? reason
      : `${claim} ${facts.ongoing ? "is" : "was"} not bound${ifKnown(", as ", reason)}`;
    return `${facts.pods ?? "a pod"} ${cannot(facts)} be scheduled${forHowLong(facts)}: ${unbound}`;
  },
  unknowns: ["Which of size, access mode, selector and class keeps the existing volumes from matching."],
  nextSteps: storageSteps,
};

const PROVISIONING_REASONS = reasons([/storageclass\S* "([^"]+)" not found/, "storage class $1 does not exist"]);

const provisioningFailed: FailureKind = {
  slug: "provisioning-failed",
  name: "A volume cannot be provisioned",
  severity: "major",
  subject: ["volume"],
  retryUs: MINUTE_US,
  signs: [
    {
      id: "provisioning-fails",
      versions: "1.17, 1.34, 1.36+",
      caption: "Provisioning fails",
      provesHarm: true,
      cues: ["ProvisioningFailed", "Failed to provision volume"],
      match: matching(
        /ProvisioningFailed|Failed to provision volume/,
        /with StorageClass "(?<storageClass>[^"]+)/,
        PROVISIONING_REASONS.pattern,
      ),
      examples: [
        event("ProvisioningFailed", 'storageclass.storage.k8s.io "quick" not found', CLAIM),
        error('failed to provision volume with StorageClass "quick": rpc error: code = Internal desc = pool is full'),
      ],
      counterExamples: [
        event("Provisioning", 'External provisioner is provisioning volume for claim "depot/data"', CLAIM),
      ],
    },
    {
      id: "provisioner-awaited",
      versions: "1.17, 1.34, 1.36+",
      caption: "The claim waits for its provisioner",
      cues: ["aiting for a volume to be created"],
      match: matching(
        /waiting for a volume to be created/,
        /by (?:the )?external provisioner ["'](?<provisioner>[^"']+)/,
      ),
      examples: [
        event(
          "ExternalProvisioning",
          'waiting for a volume to be created, either by external provisioner "disk.example.com" or manually',
          CLAIM,
        ),
      ],
    },
  ],
  clearedBy: [CLAIM_GOT_VOLUME, CLAIM_BOUND],
  confirmedBy: [CLAIM_PENDING],
  groupBy: ["storageClass"],
  harmless: [
    {
      reason: "A provisioner takes a moment to make a volume.",
      when: "it reports no error, and the wait is under 2m or ends well",
      holds: ({ harmProven, recovered, lastedUs }) => !harmProven && (recovered || lastedUs < 2 * MINUTE_US),
    },
  ],
  title(facts) {
    const silent = ifKnown("provisioner ", facts.values.provisioner, " does not answer");
    const reason = facts.harmProven ? (reasonsOf(facts, PROVISIONING_REASONS.say) ?? facts.cause) : silent;
    const from = reason?.startsWith("storage class") ? "" : ifKnown(" from class ", shared(facts, "storageClass"));
    return `${facts.who}${ifKnown(" of ", facts.pods)} ${cannot(facts)} be provisioned${from}${because(reason)}`;
  },
  unknowns: ["The provisioner's side of the error."],
  nextSteps: storageSteps,
};

export const CLAIM_KINDS = [pvcUnbound, provisioningFailed];
