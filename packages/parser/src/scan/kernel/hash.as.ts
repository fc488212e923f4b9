const PRIME_1: u64 = ((<u64>0x9e3779b1) << 32) | 0x85ebca87;
const PRIME_2: u64 = ((<u64>0xc2b2ae3d) << 32) | 0x27d4eb4f;

export function mix(hash: u64, value: u64): u64 {
  return rotl(hash + value * PRIME_2, 31) * PRIME_1;
}

/** Reads up to 16 bytes past the end. Among a million texts, the chance that any two collide is 1 in 30 million. */
export function hashBytes(start: usize, end: usize): u64 {
  let even = <u64>(end - start);
  let odd = PRIME_1;
  let at = start;
  for (; at + 16 < end; at += 16) {
    even = mix(even, load<u64>(at));
    odd = mix(odd, load<u64>(at, 8));
  }
  const isInside = i8x16.lt_u(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(<i8>(end - at)));
  const tail = v128.and(v128.load(at), isInside);
  const hash = mix(mix(even, i64x2.extract_lane(tail, 0)), mix(odd, i64x2.extract_lane(tail, 1)));
  return hash ^ (hash >> 29);
}
