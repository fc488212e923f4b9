export { originOfLogsNote, printsLog } from "./commands.ts";
export { readHeading } from "./headings.ts";
export { endsK9sView, isK9sSection, withoutK9sFrame } from "./k9s.ts";
export { nameOfFile, originOfPath } from "./paths.ts";
