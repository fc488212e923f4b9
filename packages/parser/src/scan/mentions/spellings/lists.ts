import type { Spelling } from "../spelling.ts";

const raw = String.raw;

export const LIST_SPELLINGS: Spelling[] = [
  {
    cues: [" pods=[", ' pods="['],
    pattern: raw` pods="?\[{list}(?:\]|[ ,][^ ,\]]*$)`,
    list: { item: raw`(?<![\w.-]){namespace}/{pod}|"name":"{pod}","namespace":"{namespace}"`, shares: [] },
    examples: [
      '"SyncLoop ADD" source="api" pods=["«mill»/«saw-0»","«mill»/«saw-1»"]',
      '"SyncLoop ADD" pods=[«mill»/«saw-0» mill/sa',
    ],
  },
  {
    cues: [" scheduledPods=["],
    pattern: raw` scheduledPods=\[{list}\]`,
    list: { item: "{namespace}/{pod}", shares: ["plugin", "handle", "node"] },
    examples: ['"attacherDetacher.AttachVolume started" nodeName="oak-1" scheduledPods=["«mill»/«saw-0»"]'],
  },
  {
    cues: [' claims="'],
    pattern: ` claims="{list}"`,
    list: { item: "{claim}", shares: ["namespace", "pod"] },
    examples: ['"Pod status" pod="mill/saw-0" claims="«logs»,«planks»"'],
  },
  {
    cues: [' usedBy="'],
    pattern: ` usedBy="{list}"`,
    list: { item: "{pod}", shares: ["namespace", "claim", "pv"] },
    examples: ['"Claim status" claim="mill/logs" usedBy="«saw-0»,«saw-1»"'],
  },
  {
    cues: ["already used by pod(s) "],
    pattern: raw`already used by pod\(s\) {list}(?: and \d|"|$)`,
    list: { item: "{pod}", shares: ["namespace", "pv"] },
    examples: ["Volume is already used by pod(s) «saw-0», «saw-1» and 2 pod(s) in different namespaces"],
  },
  {
    cues: [" attachedTo=["],
    pattern: raw` attachedTo=\[{list}\]`,
    list: { item: "{node}", shares: ["plugin", "handle", "pv"] },
    examples: ['"Multi-Attach error: volume is already exclusively attached" attachedTo=["«oak-1»"]'],
  },
  {
    cues: ["New node set: ["],
    pattern: raw`New node set: \[{list}\]`,
    list: { item: "{node}", shares: [] },
    examples: ["Detected change in list of current cluster nodes. New node set: [«oak-1» «oak-2»]"],
  },
];
