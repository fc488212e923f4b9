/** Threads that share a log overtake each other by a few lines; such an entry is moved into its run. */
const REACH = 16;

/** Fills `order` with sorted runs, and gives their bounds. */
function formRuns(timeUs: Float64Array, order: Uint32Array): number[] {
  const bounds = [0];
  let runStart = 0;
  for (let entry = 0, { length } = order; entry < length; entry++) {
    const entryUs = timeUs[entry]!;
    if (entry - runStart > REACH && timeUs[order[entry - REACH]!]! > entryUs) {
      runStart = entry;
      bounds.push(entry);
    }
    let at = entry;
    for (; at > runStart && timeUs[order[at - 1]!]! > entryUs; at--) order[at] = order[at - 1]!;
    order[at] = entry;
  }
  bounds.push(order.length);
  return bounds;
}

function merge(timeUs: Float64Array, from: Uint32Array, to: Uint32Array, [start, middle, end]: number[]): void {
  let left = start!;
  let right = middle!;
  let at = start!;
  while (left < middle! && right < end!) {
    to[at++] = timeUs[from[right]!]! < timeUs[from[left]!]! ? from[right++]! : from[left++]!;
  }
  to.set(left < middle! ? from.subarray(left, middle) : from.subarray(right, end), at);
}

/** The entries by time, ties in the order of their rows. A natural merge sort: one pass for a sorted log. */
export function sortByTime(timeUs: Float64Array): Uint32Array {
  let order = new Uint32Array(timeUs.length);
  let bounds = formRuns(timeUs, order);
  let spare = new Uint32Array(bounds.length > 2 ? order.length : 0);
  while (bounds.length > 2) {
    const merged = [0];
    for (let run = 0; run + 1 < bounds.length; run += 2) {
      const end = bounds[run + 2] ?? order.length;
      merge(timeUs, order, spare, [bounds[run]!, bounds[run + 1]!, end]);
      merged.push(end);
    }
    [order, spare, bounds] = [spare, order, merged];
  }
  return order;
}
