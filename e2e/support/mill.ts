const START_MS = Date.UTC(2024, 4, 14, 10);

/** A journal line with klog inside, `second` seconds after 10:00 UTC. */
export function kubeletLine(
  node: string,
  second: number,
  level: "I" | "W" | "E",
  site: string,
  message: string,
): string {
  const iso = new Date(START_MS + second * 1000).toISOString().slice(0, 23);
  return `${iso}000+00:00 ${node} kubelet[812]: ${level}0514 ${iso.slice(11)}000     812 ${site}] ${message}`;
}

export const LEDGER_UID = "0b1f6c1e-5d0a-4c57-9d55-0e5e7f1a2b3c";

function times(count: number, line: (index: number) => string): string[] {
  return Array.from({ length: count }, (_, index) => line(index));
}

const crashLoop = `"Error syncing pod, skipping" err="failed to \\"StartContainer\\" for \\"app\\" with CrashLoopBackOff: \\"back-off 40s restarting failed container=app pod=ledger-0_books(${LEDGER_UID})\\"" pod="books/ledger-0" podUID="${LEDGER_UID}"`;

/**
 * Ten minutes on two nodes, 183 entries. On mill-1, books/ledger-0 has 60 quiet entries and then crash-loops, with 20
 * errors from 10:05:00. On mill-2, shop/cart-0 has 100 entries, and one entry has a stack trace.
 */
export const MILL = {
  "mill-1.log": [
    "Collected by the night shift",
    ...times(60, (index) =>
      kubeletLine(
        "mill-1",
        index * 5,
        "I",
        "prober.go:116",
        `"Probe succeeded" probeType="Readiness" pod="books/ledger-0" podUID="${LEDGER_UID}" containerName="app"`,
      ),
    ),
    ...times(20, (index) => kubeletLine("mill-1", 300 + index * 15, "E", "pod_workers.go:1298", crashLoop)),
    "",
  ].join("\n"),
  "mill-2.log": [
    kubeletLine("mill-2", 1, "I", "server.go:487", '"Kubelet version" kubeletVersion="v1.30.1"'),
    kubeletLine("mill-2", 2, "W", "watcher.go:93", "Slow handler, with this stack:"),
    "\tmain.handle(0x1)",
    "\t\t/src/handler.go:41 +0x2c",
    ...times(100, (index) =>
      kubeletLine(
        "mill-2",
        3 + index * 6,
        "I",
        "prober.go:116",
        '"Probe succeeded" probeType="Liveness" pod="shop/cart-0" containerName="web"',
      ),
    ),
    kubeletLine("mill-2", 600, "I", "image_gc_manager.go:317", '"Image garbage collection done" freed="<b>12</b>"'),
    "",
  ].join("\n"),
};
