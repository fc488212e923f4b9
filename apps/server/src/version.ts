declare const KLOGLINE_VERSION: string | undefined;

/** The build defines it; tests that run from source have none. */
export const VERSION = typeof KLOGLINE_VERSION === "string" ? KLOGLINE_VERSION : "0.0.0";
