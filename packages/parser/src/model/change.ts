/** What shows a change: an audit record, two revisions of its object, two ReplicaSets, or a scaling Event. */
export const CHANGE_SOURCES = ["audit", "revisions", "replica-sets", "event"] as const;
export type ChangeSource = (typeof CHANGE_SOURCES)[number];

export const CHANGE_VERBS = ["create", "update", "patch", "delete", "evict"] as const;
export type ChangeVerb = (typeof CHANGE_VERBS)[number];

/** How much is known of what a change did. docs/changes.md says what each means. */
export const CHANGE_CONTENTS = ["recorded", "replayed", "inferred", "sent", "object", "unknown"] as const;
export type ChangeContent = (typeof CHANGE_CONTENTS)[number];
