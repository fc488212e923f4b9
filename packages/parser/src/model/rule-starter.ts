import { escapeRegex } from "./escape-regex.ts";

const LONGEST_CAUSE = 120;
/** A cluster's cause has lost its quotes and its masked values, and its entries may differ in them. */
const GAP = /\s*(?:["'`]|<\*>)(?:["'`\s]|<\*>)*/;

/** A JSON string is a YAML one too, but people find an expression easier to edit without doubled backslashes. */
function quoted(text: string): string {
  return /[\p{Cc}]/u.test(text) ? JSON.stringify(text) : `'${text.replaceAll("'", "''")}'`;
}

/** A rules file for an error cluster, for its user to edit. `example` is the original text of one of its entries. */
export function ruleStarter(cause: string, example: string): string {
  const short = cause.length > LONGEST_CAUSE ? cause.slice(0, LONGEST_CAUSE).replace(/\s+\S*$/, "") : cause;
  const pieces = short.split(GAP).filter((piece) => piece !== "");
  const words = short.toLowerCase().match(/[a-z]+/g) ?? ["rule"];
  const match = pieces.map((piece) => escapeRegex(piece).replace(/\s+/g, " +")).join(".*?");
  return [
    "failures:",
    `  - name: ${words.slice(0, 4).join("-").slice(0, 60).replace(/-$/, "")}`,
    `    match: ${quoted(`(?i)${match}`)}`,
    `    title: ${quoted(`{who}: ${pieces.join(" … ").replace(/[{}]/g, "")}`)}`,
    "    severity: major # or critical, or minor",
    "    # runbook: https://wiki.example.com/runbooks/NAME",
    "    examples:",
    `      - ${quoted(example)}`,
    "",
  ].join("\n");
}
