import type { FileId } from "./entry.ts";

/** docs/root-causes.md says what each means. Add to them, and never rename or remove one. */
export const CAUSE_KINDS = [
  "missing-object",
  "quota-full",
  "admission-denied",
  "webhook-down",
  "scaled-to-zero",
  "controllers-fight",
  "disruption-budget",
  "nodes-cordoned",
  "placement-unmet",
  "request-too-large",
  "node-tainted",
  "claim-unmatched",
  "volume-taken",
  "image-not-found",
  "image-platform",
  "registry-unreachable",
  "registry-denied",
  "memory-limit",
  "probe-port",
  "probe-protocol",
  "probe-timing",
  "port-conflict",
  "file-permission",
  "service-selector",
  "service-port",
  "service-protocol",
  "wrong-host",
  "wrong-port",
  "wrong-route",
  "dns-broken",
  "traffic-denied",
  "credentials-refused",
  "dependency-down",
  "dependency-full",
  "dependency-read-only",
  "component-down",
  "own-error",
  "scale-up-failed",
] as const;
export type CauseKind = (typeof CAUSE_KINDS)[number];

/** A line of an uploaded file, as evidence. It may be a log entry's, or a field's of an object. */
export interface CitedLine {
  fileId: FileId;
  line: number;
  /** What the line shows, in a few words. */
  caption: string;
  /** For a field: its object as "KIND/NAMESPACE/NAME", and its path. */
  object?: string;
  path?: string;
}

/** The request that brought a fault in, or the difference between two revisions if no request is known. */
export interface BlamedChange {
  id: string;
  user: string | null;
  verb: string;
  timeUs: number | null;
  resource: string;
  field: string | null;
  from: string | null;
  to: string | null;
  fileId: FileId;
  line: number;
}

/** What has to change, on which object, and how we know. RootCauseView in api/root-cause.ts describes the fields. */
export interface RootCause {
  kind: CauseKind;
  resource: string | null;
  field: string | null;
  found: string | null;
  expected: string | null;
  text: string;
  certainty: "shown" | "likely";
  evidence: CitedLine[];
  change: BlamedChange | null;
}
