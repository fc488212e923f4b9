/** A namespace's or a container's name, as the source of a regular expression. */
export const LABEL = "[a-z0-9][a-z0-9-]{0,62}";
/** A pod's or a node's name, which may hold dots. */
export const NAME = "[a-z0-9][a-z0-9.-]{0,252}";
