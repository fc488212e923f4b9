import { constants, getPriority, setPriority } from "node:os";

function lower(id: number, priority: number): void {
  try {
    setPriority(id, Math.max(getPriority(), priority));
  } catch {
    // Some sandboxes forbid it, and an import is right at any priority.
  }
}

/** So that people reading other incidents do not wait for an import. */
export function lowerProcessPriority(pid: number): void {
  lower(pid, constants.priority.PRIORITY_BELOW_NORMAL);
}

/** For work that only fills the time which the import's other threads leave. Only Linux tells threads apart. */
export function lowerThreadPriority(): void {
  if (process.platform === "linux") lower(0, constants.priority.PRIORITY_BELOW_NORMAL + 7);
}
