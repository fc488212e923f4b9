import type { CallCheck } from "./call-check.ts";
import { CREDENTIALS_REFUSED, DEPENDENCY_DOWN, DEPENDENCY_FULL, DEPENDENCY_READ_ONLY } from "./dependency.ts";
import { DNS_SETTINGS, NAME_EXISTS } from "./dns-broken.ts";
import { SCALED_TO_ZERO } from "./scaled-to-zero.ts";
import { SERVICE_PORT, SERVICE_PROTOCOL } from "./service-port.ts";
import { SERVICE_SELECTOR } from "./service-selector.ts";
import { TRAFFIC_DENIED } from "./traffic-denied.ts";
import { WRONG_HOST } from "./wrong-host.ts";
import { SECRET_PORT, WRONG_PORT } from "./wrong-port.ts";
import { WRONG_ROUTE } from "./wrong-route.ts";

/** In the order of a call's way. A call gets the first cause that is "shown", or else the first that is "likely". */
export const CALL_CHECKS: CallCheck[] = [
  DNS_SETTINGS,
  WRONG_ROUTE,
  WRONG_HOST,
  WRONG_PORT,
  SERVICE_SELECTOR,
  SCALED_TO_ZERO,
  SERVICE_PROTOCOL,
  SERVICE_PORT,
  TRAFFIC_DENIED,
  CREDENTIALS_REFUSED,
  DEPENDENCY_FULL,
  DEPENDENCY_READ_ONLY,
  NAME_EXISTS,
  SECRET_PORT,
  DEPENDENCY_DOWN,
];
