/** A length of 15 continues in the next bytes, up to one that is not 255. Gives the address after that byte. */
function endOfLength(start: usize): usize {
  let at = start;
  while (load<u8>(at) === 255) at++;
  return at + 1;
}

function lengthIn(start: usize, end: usize): usize {
  return 15 + 255 * (end - 1 - start) + load<u8>(end - 1);
}

/** May write up to 32 bytes too many. */
function copy(to: usize, from: usize, bytes: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  for (let done: usize = 32; done < bytes; done += 16) v128.store(to + done, v128.load(from + done));
}

/**
 * Unpacks one LZ4 block, and says whether it gave exactly the text's length. The library makes a new buffer for each
 * block, which takes twice as long, and frees none of them until the thread is idle.
 */
export function unpack(packed: usize, packedBytes: usize, text: usize, textBytes: usize): bool {
  const packedEnd = packed + packedBytes;
  const textEnd = text + textBytes;
  let to = text;
  let at = packed;
  while (at < packedEnd) {
    const token: u32 = load<u8>(at++);
    let literalBytes: usize = token >> 4;
    if (literalBytes === 15) {
      const start = at;
      at = endOfLength(start);
      literalBytes = lengthIn(start, at);
    }
    if (to + literalBytes > textEnd) return false;
    copy(to, at, literalBytes);
    to += literalBytes;
    at += literalBytes;
    if (at >= packedEnd) break;
    const distance: usize = load<u16>(at);
    at += 2;
    let matchBytes: usize = (token & 15) + 4;
    if (matchBytes === 19) {
      const start = at;
      at = endOfLength(start);
      matchBytes = lengthIn(start, at) + 4;
    }
    if (distance === 0 || distance > to - text || to + matchBytes > textEnd) return false;
    if (distance >= 16) copy(to, to - distance, matchBytes);
    else for (let done: usize = 0; done < matchBytes; done++) store<u8>(to + done, load<u8>(to + done - distance));
    to += matchBytes;
  }
  return at === packedEnd && to === textEnd;
}
