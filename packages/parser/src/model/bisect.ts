/** The first position from 0 to `length` at which `isPast` holds. It must hold from there on. */
export function bisect(length: number, isPast: (position: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
