/** Of periods in order of their start, the last that had started by the time. */
export function latestStarted<P extends { fromUs: number }>(periods: readonly P[], timeUs: number): P | undefined {
  let low = 0;
  let high = periods.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (periods[middle]!.fromUs <= timeUs) low = middle + 1;
    else high = middle;
  }
  return periods[low - 1];
}
