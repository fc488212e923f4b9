/** What klogline reads from a record's fields or a stream's labels. */
export const WRITER_ROLES = ["node", "namespace", "pod", "container", "unit"] as const;
export const ROLES = ["line", "time", "level", ...WRITER_ROLES] as const;
export type Role = (typeof ROLES)[number];

/** Who wrote a line, as far as the shipper says. */
export type Writer = Partial<Record<(typeof WRITER_ROLES)[number], string>>;

/** A user's choice of a field for some roles. */
export type FieldSettings = Partial<Record<Role, string>>;
