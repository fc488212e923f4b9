/** The fields of a logfmt or JSON line that stand for a part of the entry. */
export type FieldRole = "time" | "level" | "verbosity" | "site" | "message";

const KEYS: Record<FieldRole, string> = {
  time: "time ts timestamp t @timestamp @t asctime Timestamp Time T timeMillis",
  level: "level lvl severity levelname log.level loglevel logLevel LogLevel Level @level @l L",
  verbosity: "v",
  site: "caller",
  message: "msg message Message MESSAGE @message @m @mt M",
};

export const FIELD_ROLES = new Map(
  Object.entries(KEYS).flatMap(([role, keys]) => keys.split(" ").map((key) => [key, role as FieldRole])),
);
