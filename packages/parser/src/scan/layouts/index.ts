export { readHeading } from "./headings.ts";
export { originOfPath } from "./paths.ts";
