import { isOrdinary } from "./vocabulary.ts";

const CONSONANTS = "bdfgklmnprstvz";
const VOWELS = "aeiou";
/** Each keeps hexadecimal ids hexadecimal, and Kubernetes' generated suffixes free of vowels. */
const ALPHABETS = ["0123456789", "ae", "bcdf", "iouy", "ghjklmnpqrstvwxz"];
const TRIES_PER_LENGTH = 40;
const PICKY_TRIES = 20;
const SHORTEST_AVOIDED = 3;
const LONGEST_AVOIDED = 24;

/** A word without the number at its end, which its pseudonym keeps: "worker2" stays the sibling of "worker3". */
export function stemOf(word: string): string {
  let end = word.length;
  while (end > 0 && word[end - 1]! >= "0" && word[end - 1]! <= "9") end--;
  return word.slice(0, end);
}

export function inCaseOf(model: string, word: string): string {
  if (model === model.toLowerCase()) return word;
  if (model === model.toUpperCase()) return word.toUpperCase();
  return Array.from(word, (char, at) => (/\p{Lu}/u.test(model[at] ?? "") ? char.toUpperCase() : char)).join("");
}

/**
 * Gives each word another of the same length, so that tables stay aligned. Pseudonyms are dealt from a fixed sequence
 * in the order in which words are met. None is computed from its word, so a guess cannot be checked against it.
 */
export class Pseudonyms {
  private readonly byWord = new Map<string, string>();
  private readonly dealt = new Set<string>();
  private readonly real = new Set<string>();
  private state = 0x2545f491;

  /** No pseudonym will be this word or, if that can be helped, hold it. */
  avoid(word: string): void {
    this.real.add(word.toLowerCase());
  }

  of(word: string): string {
    const lower = word.toLowerCase();
    let pseudonym = this.byWord.get(lower);
    if (pseudonym === undefined) {
      pseudonym = this.deal(lower);
      this.byWord.set(lower, pseudonym);
      this.dealt.add(pseudonym);
    }
    return inCaseOf(word, pseudonym);
  }

  private deal(word: string): string {
    const isId = /\d/.test(word) || /^[bcdfghjklmnpqrstvwxz]{5,}$/.test(word);
    for (let tries = 0; ; tries++) {
      const length = word.length + Math.floor(tries / TRIES_PER_LENGTH);
      let candidate = "";
      for (let at = 0; at < length; at++) {
        const alike = isId ? ALPHABETS.find((alphabet) => alphabet.includes(word[at % word.length]!)) : undefined;
        candidate += this.draw(alike ?? (at % 2 === 0 ? CONSONANTS : VOWELS));
      }
      // Among very many real words, a long candidate always holds one.
      if (candidate !== word && this.isFree(candidate) && (tries >= PICKY_TRIES || !this.holdsRealWord(candidate))) {
        return candidate;
      }
    }
  }

  private isFree(candidate: string): boolean {
    if (this.dealt.has(candidate) || this.real.has(candidate)) return false;
    return !(/^[a-z]{3,}$/.test(candidate) && isOrdinary(candidate));
  }

  private holdsRealWord(candidate: string): boolean {
    for (let start = 0; start < candidate.length; start++) {
      const last = Math.min(candidate.length, start + LONGEST_AVOIDED);
      for (let end = start + SHORTEST_AVOIDED; end <= last; end++) {
        if (this.real.has(candidate.slice(start, end))) return true;
      }
    }
    return false;
  }

  private draw(alphabet: string): string {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    return alphabet[Math.floor((this.state / 2 ** 32) * alphabet.length)]!;
  }
}
