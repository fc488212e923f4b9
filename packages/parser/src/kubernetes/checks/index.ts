import { ADMISSION_DENIED } from "./admission/admission-denied.ts";
import { MISSING_OBJECT } from "./admission/missing-object.ts";
import { OBJECT_NOT_CREATED, REPLICAS_MISSING } from "./admission/not-created.ts";
import { QUOTA_KEPT_OUT, QUOTA_REFUSES } from "./admission/quota-full.ts";
import { WEBHOOK_DOWN } from "./admission/webhook-down.ts";
import { BAD_CONDITION } from "./bad-condition.ts";
import { SERVER_FULL } from "./calls/server-full.ts";
import type { Check, ObjectCheck } from "./check.ts";
import { FILE_PERMISSION } from "./containers/file-permission.ts";
import { EXEC_FORMAT_ERROR, IMAGE_PULL } from "./containers/images.ts";
import { MEMORY_LIMIT } from "./containers/memory-limit.ts";
import { PORT_CONFLICT } from "./containers/port-conflict.ts";
import { PROBE_PORT } from "./containers/probe-port.ts";
import { PROBE_PROTOCOL } from "./containers/probe-protocol.ts";
import { PROBE_TIMING } from "./containers/probe-timing.ts";
import { CONTROLLERS_FIGHT } from "./controllers-fight.ts";
import { NODE_SILENT, UNIT_DOWN } from "./nodes/component-down.ts";
import { SCHEDULER_SILENT, STATIC_POD_MISSING } from "./nodes/control-plane.ts";
import { DISRUPTION_BUDGET } from "./nodes/disruption-budget.ts";
import { NODE_TAINTED } from "./nodes/node-tainted.ts";
import { NODES_CORDONED } from "./placement/nodes-cordoned.ts";
import { PLACEMENT_UNMET } from "./placement/placement-unmet.ts";
import { REQUEST_TOO_LARGE } from "./placement/request-too-large.ts";
import { SCALE_UP_FAILED } from "./placement/scale-up-failed.ts";
import { CLAIM_UNMATCHED } from "./storage/claim-unmatched.ts";
import { VOLUME_TAKEN } from "./storage/volume-taken.ts";

/** A finding gets the first cause that is "shown", or else the first that is "likely". Put specific checks first. */
export const CHECKS: Check[] = [
  QUOTA_REFUSES,
  QUOTA_KEPT_OUT,
  MISSING_OBJECT,
  ADMISSION_DENIED,
  WEBHOOK_DOWN,
  VOLUME_TAKEN,
  CLAIM_UNMATCHED,
  NODES_CORDONED,
  SCALE_UP_FAILED,
  REQUEST_TOO_LARGE,
  PLACEMENT_UNMET,
  IMAGE_PULL,
  EXEC_FORMAT_ERROR,
  MEMORY_LIMIT,
  PORT_CONFLICT,
  FILE_PERMISSION,
  SERVER_FULL,
  PROBE_PORT,
  PROBE_PROTOCOL,
  PROBE_TIMING,
  UNIT_DOWN,
  NODE_SILENT,
  SCHEDULER_SILENT,
  NODE_TAINTED,
  DISRUPTION_BUDGET,
];

/** Each sees the failures of those before it. Put specific checks first. */
export const OBJECT_CHECKS: ObjectCheck[] = [
  CONTROLLERS_FIGHT,
  STATIC_POD_MISSING,
  OBJECT_NOT_CREATED,
  REPLICAS_MISSING,
  BAD_CONDITION,
];
