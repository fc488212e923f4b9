/** In order of severity. Columns store a level as its position here. */
export const LEVELS = ["debug", "info", "warning", "error", "fatal"] as const;
export type Level = (typeof LEVELS)[number];

/** Position in LEVELS. */
export const LevelCode = { debug: 0, info: 1, warning: 2, error: 3, fatal: 4 } as const;
export type LevelCode = (typeof LevelCode)[Level];

/** How an entry's body is written, and so how it is decoded. */
export const SYNTAXES = ["plain", "klog", "logfmt", "json", "columns", "access"] as const;
export type Syntax = (typeof SYNTAXES)[number];

/** Whether the syntax has keys and values. The others are free text, alone or in columns. */
export function hasPairs(syntax: Syntax): boolean {
  return syntax === "klog" || syntax === "logfmt" || syntax === "json";
}

/** A file's id: counted from 1 in the order in which files joined the incident, and never reused. */
export type FileId = number;
