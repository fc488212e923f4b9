import type { Histogram } from "@klogline/parser/model/api/timeline";

export interface BarStack {
  bucket: number;
  /** The top of each part, in pixels from the baseline. */
  errors: number;
  warnings: number;
  others: number;
}

/** A single error among a million entries must still show. */
const LEAST_PART_PX = 2;

export function fullestBucket({ errors, warnings, others }: Histogram): number {
  return Math.max(0, ...errors.map((count, bucket) => count + warnings[bucket]! + others[bucket]!));
}

/** One stack per bucket, and a closing one, since a step chart draws up to the next point. */
export function barStacks(histogram: Histogram, heightPx: number): BarStack[] {
  const pxPerEntry = (heightPx - 2 * LEAST_PART_PX) / Math.max(1, fullestBucket(histogram));
  const partPx = (count = 0): number => (count === 0 ? 0 : Math.max(LEAST_PART_PX, count * pxPerEntry));
  return Array.from({ length: histogram.errors.length + 1 }, (_, bucket) => {
    const errors = partPx(histogram.errors[bucket]);
    const warnings = errors + partPx(histogram.warnings[bucket]);
    return { bucket, errors, warnings, others: warnings + partPx(histogram.others[bucket]) };
  });
}

/** How many buckets of about `bucketPx` fit. Rounded, so that a small resize fetches nothing. */
export function bucketsFor(widthPx: number, bucketPx: number): number {
  return Math.max(20, Math.min(Math.round(widthPx / bucketPx / 20) * 20, 600));
}
