import { readFileSync } from "node:fs";
import { totalmem } from "node:os";

const CHECK_INTERVAL_MS = 50;
/** The rest is for the kernel, the programs' code, and what an import takes between two checks. */
const USABLE_SHARE = 0.9;

/** Less the pages of files, which the system can take back. */
function ownBytes(pid: number): number {
  try {
    return Number(/^RssAnon:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) * 1024;
  } catch {
    // The process has just ended.
    return 0;
  }
}

/**
 * In a container with a memory limit, calls back when this process and its child near it. Waiting for the kernel is too
 * late: with cgroup v2, Kubernetes has it kill every process of the container. Gives a function that ends the watch.
 */
export function watchMemoryCap(childPid: number, onNear: () => void): () => void {
  const capBytes = process.constrainedMemory();
  if (!capBytes || capBytes >= totalmem()) return () => {};
  const timer = setInterval(() => {
    if (ownBytes(process.pid) + ownBytes(childPid) > capBytes * USABLE_SHARE) onNear();
  }, CHECK_INTERVAL_MS);
  return () => clearInterval(timer);
}
