/** A key that one of the known records has. */
const KEYS = `apiVersion involvedObject regarding auditID insertId logName kubernetes kubernetes.pod.name k8s.pod.name @message
  @ptr ingestionTime logEvents values resourceId TimeGenerated _index _raw resourceLogs tsNs`;

/** Every JSON log line is asked, and must not be parsed for nothing. */
export const CUE = new RegExp(
  [
    `"(?:${KEYS.split(/\s+/).join("|")})"`,
    '"line": ?"',
    '"type": ?"log"',
    '"nodeName":"[^"]*","namespace":"[^"]*","podName"',
    '^\\[\\{"@timestamp"',
  ].join("|"),
);
export const LIST_CUE = /"(?:items|entries|events|logEvents|records|results?|streams)": ?\[/;
