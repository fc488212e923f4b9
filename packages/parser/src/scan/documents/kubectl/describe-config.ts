// Data
// ====
// app.ini:
// ----
import { BLANK } from "../../secrets/nesting.ts";
import type { Field } from "./fields.ts";
import { at, listAt, textAt } from "./placed.ts";

/** The headings that have their lines at the margin, and not indented under them. */
export const DATA_HEADING = "Data";
export const QUOTA_HEADING = /^Resource\s+Used\s+Hard$/;
/** A Secret's value is printed as its size, except for a service account's token. */
export const SECRET_ROW = /^[\w.-]+:\s+\d+ bytes$|^token:\s+\S+$/;
export const QUOTA_ROW = /^[\w./-]+\s+[\d-]\S*\s+[\d-]\S*$/;

/** The lines after a heading, as written and with the blank ones. */
export interface Appendix {
  heading: Field;
  lines: { text: string; line: number; lastLine: number }[];
}

export function describeConfigMap(_: Field, appendix: Appendix | undefined): object {
  const all = appendix?.lines ?? [];
  const binary = all.findLastIndex(({ text }) => text.trim() === "BinaryData");
  const lines = binary < 0 ? all : all.slice(0, binary);
  const starts = [...lines.keys()].filter(
    (index) => lines[index]!.text.endsWith(":") && lines[index + 1]?.text === "----",
  );
  const data = starts.map((start, index) => {
    const value = lines.slice(start + 2, starts[index + 1]).map(({ text }) => text);
    return [lines[start]!.text.slice(0, -1), at(lines[start], value.join("\n").trimEnd())];
  });
  return {
    data: at(appendix?.heading, Object.fromEntries(data)),
    binaryData: at(all[binary], keysOf(all.slice(binary))),
  };
}

function keysOf(lines: Appendix["lines"]): object {
  const rows = lines.filter(({ text }) => SECRET_ROW.test(text));
  return Object.fromEntries(rows.map((row) => [row.text.split(":")[0], at(row, BLANK)]));
}

export function describeSecret(secret: Field, appendix: Appendix | undefined): object {
  return { type: textAt(secret.field("Type")), data: at(appendix?.heading, keysOf(appendix?.lines ?? [])) };
}

export function describeQuota(_: Field, appendix: Appendix | undefined): object {
  const rows = appendix?.lines.filter(({ text }) => QUOTA_ROW.test(text) && !text.startsWith("-")) ?? [];
  const column = (index: number): unknown =>
    at(
      appendix?.heading,
      Object.fromEntries(rows.map((row) => [row.text.split(/\s+/)[0], at(row, row.text.split(/\s+/)[index])])),
    );
  return { spec: { hard: column(2) }, status: { hard: column(2), used: column(1) } };
}

export function describeServiceAccount(account: Field): object {
  // A name may be followed by "(not found)".
  const namesAt = (key: string): unknown => listAt(account.field(key), (text) => ({ name: text.split(" ")[0] }));
  return { imagePullSecrets: namesAt("Image pull secrets"), secrets: namesAt("Mountable secrets") };
}
