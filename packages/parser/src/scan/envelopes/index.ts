import type { Layer } from "../lines/header.ts";
import { cri } from "./cri.ts";
import { dmesg } from "./dmesg.ts";
import { dockerJson } from "./docker-json.ts";
import { fluentd } from "./fluentd.ts";
import { grep } from "./grep.ts";
import { journaldJson } from "./journald-json.ts";
import { kubectlPrefix } from "./kubectl-prefix.ts";
import { listMarker } from "./list-marker.ts";
import { awsLogsTail, logcli } from "./log-service.ts";
import { pulled } from "./pulled.ts";
import { stern } from "./stern.ts";
import { syslog } from "./syslog.ts";
import { syslog5424 } from "./syslog-5424.ts";
import { syslogTag } from "./syslog-tag.ts";
import { talos } from "./talos.ts";
import { timestamp } from "./timestamp.ts";

/** Tried in this order: of two that start alike, the one that asks for more comes first. */
export const ENVELOPES: Layer[] = [
  cri,
  syslog,
  syslog5424,
  dmesg,
  timestamp,
  dockerJson,
  journaldJson,
  kubectlPrefix,
  pulled,
  syslogTag,
  talos,
  grep,
  stern,
  logcli,
  fluentd,
  awsLogsTail,
  listMarker,
];
