import type { Spelling } from "../spelling.ts";
import { FIELD_SPELLINGS } from "./fields.ts";
import { LIST_SPELLINGS } from "./lists.ts";
import { NODE_SPELLINGS } from "./nodes.ts";
import { OBJECT_SPELLINGS } from "./objects.ts";
import { POD_SPELLINGS } from "./pods.ts";
import { RUNTIME_SPELLINGS } from "./runtimes.ts";
import { VOLUME_SPELLINGS } from "./volumes.ts";

/** The first to match names a message's subject. Lists come last, since their items share the subject's fields. */
export const SPELLINGS: Spelling[] = [
  ...OBJECT_SPELLINGS,
  ...FIELD_SPELLINGS,
  ...VOLUME_SPELLINGS,
  ...POD_SPELLINGS,
  ...RUNTIME_SPELLINGS,
  ...NODE_SPELLINGS,
  ...LIST_SPELLINGS,
];
