import { BAD_CONDITION } from "./bad-condition.ts";
import type { Check, ObjectCheck } from "./check.ts";
import { CONTROLLERS_FIGHT } from "./controllers-fight.ts";
import { IMAGE_NOT_FOUND } from "./image-not-found.ts";
import { MEMORY_LIMIT } from "./memory-limit.ts";

/** A finding gets the first cause that is "shown", or else the first that is "likely". Put specific checks first. */
export const CHECKS: Check[] = [MEMORY_LIMIT, IMAGE_NOT_FOUND];

/** Each sees the failures of those before it. Put specific checks first. */
export const OBJECT_CHECKS: ObjectCheck[] = [CONTROLLERS_FIGHT, BAD_CONDITION];
