import { NODES_LOAD_BALANCED } from "./nodes.ts";
import { OTHER_POD_END_WORDINGS } from "./pod-end.ts";
import { OTHER_POD_START_WORDINGS } from "./pod-start.ts";
import { POD_STATES } from "./pod-states.ts";
import { PROGRAM_STARTS } from "./program-starts.ts";
import { DETACH_STARTED } from "./volumes.ts";
import type { Wording } from "./wording.ts";

/** The wordings that only give a state or a start. The catalogue finds the others through the kinds that list them. */
export const STATE_WORDINGS: Wording[] = [
  NODES_LOAD_BALANCED,
  ...OTHER_POD_START_WORDINGS,
  ...OTHER_POD_END_WORDINGS,
  DETACH_STARTED,
  ...POD_STATES,
  ...PROGRAM_STARTS,
];
