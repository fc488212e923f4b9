/** `count` klog lines with no failure in them, each with an id that compresses badly. */
export function quietLog(count, word = "tick") {
  return Array.from({ length: count }, (_, at) => {
    const time = new Date(Date.UTC(2025, 2, 14, 9, 30) + at * 10).toISOString().slice(11, 23);
    const id = (Math.imul(at + 1, 2654435761) >>> 0).toString(16);
    return `I0314 ${time}000       1 ledger.go:12] "Counted ${word}" id="${id}"\n`;
  }).join("");
}

export const CRASH_LOOP = [0, 1, 2, 3, 4, 5]
  .map(
    (minute) =>
      `E0314 09:3${minute}:00.000000     812 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \\"StartContainer\\" for \\"app\\" with CrashLoopBackOff: \\"back-off 5m0s restarting failed container=app pod=till-0_shop(5d1c2b7e-90aa-4c1f-8e55-0f6a3d9b2c41)\\"" pod="shop/till-0" podUID="5d1c2b7e-90aa-4c1f-8e55-0f6a3d9b2c41"\n`,
  )
  .join("");
