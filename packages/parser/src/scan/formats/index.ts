import type { Layer } from "../lines/header.ts";
import { accessLog, envoyAccessLog, pythonAccessLog } from "./access-log.ts";
import { recordAfterPrefix } from "./after-prefix.ts";
import { capnslog } from "./capnslog.ts";
import { columns } from "./columns.ts";
import { commandError } from "./commands.ts";
import { json } from "./json.ts";
import { klog, klogAfterPrefix } from "./klog.ts";
import { logfmt } from "./logfmt.ts";
import { plain } from "./plain.ts";
import { redis } from "./redis.ts";
import { relay } from "./relay.ts";
import { crash } from "./stack-trace.ts";
import { timeOfDay } from "./time-of-day.ts";
import { zapConsole } from "./zap-console.ts";

/** Formats that nothing else resembles. They are tried before the envelopes, since most lines end in one. */
export const EXACT_FORMATS: Layer[] = [klog, logfmt];

/** Tried in this order, after the envelopes. */
export const LOOSE_FORMATS: Layer[] = [
  json,
  timeOfDay,
  capnslog,
  zapConsole,
  redis,
  accessLog,
  envoyAccessLog,
  pythonAccessLog,
  crash,
  commandError,
  relay,
  columns,
  plain,
  klogAfterPrefix,
  recordAfterPrefix,
];
