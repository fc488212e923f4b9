/** A key that one of the known records has. Every JSON log line is asked, and must not be parsed for nothing. */
export const CUE =
  /"(?:apiVersion|involvedObject|regarding|auditID|insertId|logName|kubernetes|@message|ingestionTime|logEvents|values|resourceId|TimeGenerated)"|"line": ?"|"nodeName":"[^"]*","namespace":"[^"]*","podName"/;
export const LIST_CUE = /"(?:items|entries|events|logEvents|records|results?|streams)": ?\[/;
