// 2024-03-05 10:11:12,123 - shop.cart - WARNING - basket is stale
// [ERROR] plugin/errors: 2 cart.shop. A: read udp: i/o timeout
// A time at the start is read as an envelope.
import { LevelCode } from "../../model/entry.ts";
import { endOfMatch, matchAt } from "../lines/chars.ts";
import type { Header, Layer } from "../lines/header.ts";
import { levelOfWord } from "../lines/levels.ts";
import { readDate } from "../timestamps.ts";

/** `[info]`, `[ warn]`, `<warn>`, Apache's `[core:error]`, or a bare word. */
const LEVEL = /[[<(] {0,3}(?:\w{1,20}:)?([A-Za-z]{3,13}) {0,3}[\]>)]:?|([A-Za-z]{3,13})(:|(?=[\s|[]|$))/y;
const AFTER_LEVEL = /(?:\[\d{4}\])?\s*(?:[-|:]{1,3}\s+|\|)?/y;
/** What may stand between the time and the level: a thread, a process id, a logger's name, a time with no date. */
const COLUMN = /(?:\[[^\]]{0,80}\]:?|[\d#][\d:.,#]{0,20}(?:[AP]M)?(?=[\s|])|[\w.:/@-]{1,80}(?= - | ?\|))[\s|]*(?:- )?/y;
/** After a time of the program's own, any word may be such a column. */
const WORD = /\S{1,80}\s+/y;
const WEAK_WORDS = new Set(["LOG", "NOTE", "SYSTEM", "INFORMATION"]);
const MOST_COLUMNS = 4;
const BEFORE_DATE = /(?:\[[^\]]{1,60}\]:? +)?\[?/y;
const AFTER_DATE = /\]?[:,]?\s*(?:- )?/y;

/** "ERROR LOG" and "NOTE: ..." head a text; only after a time are such words levels. */
function isTitle(word: string, text: string): boolean {
  return WEAK_WORDS.has(word) || /^[A-Z\s:]*$/.test(text);
}

/** The level at `at`, if the way in which it is written shows it to be one. Sets LEVEL's `lastIndex`. */
function levelAt(header: Header, at: number): LevelCode | undefined {
  const match = matchAt(LEVEL, header.text, at);
  if (!match) return undefined;
  const [, bracketed, word = ""] = match;
  if (bracketed) return levelOfWord(bracketed);
  const followsOwnTime = header.opensRecord && at === header.at && /^(?:debug:|info:?|warn:?|error:)$/.test(match[0]);
  if (word !== word.toUpperCase() && !followsOwnTime) return undefined;
  return header.opensRecord || !isTitle(word, header.text) ? levelOfWord(word) : undefined;
}

/** `INFO [main] 2024-03-05 10:11:12,123`: where the body starts. */
function readDateAfterLevel(header: Header, at: number): number {
  const { text, stamp } = header;
  const bracketAt = text.startsWith("[", at) ? at + 1 : at;
  if (!readDate(text, bracketAt, stamp) && !readDate(text, endOfMatch(BEFORE_DATE, text, at), stamp)) return at;
  header.time.add(stamp);
  return endOfMatch(AFTER_DATE, text, stamp.end);
}

function readLevel(header: Header): boolean {
  const { text } = header;
  let at = header.at;
  for (let column = 0; column <= MOST_COLUMNS && at >= 0; column++) {
    const level = levelAt(header, at);
    if (level !== undefined) {
      // Columns before the level stay in the body, and so does the level then.
      if (column > 0) return header.open(header.at, level);
      return header.open(readDateAfterLevel(header, endOfMatch(AFTER_LEVEL, text, LEVEL.lastIndex)), level);
    }
    const next = endOfMatch(COLUMN, text, at);
    at = next < 0 && header.opensRecord && column < 2 ? endOfMatch(WORD, text, at) : next;
  }
  return false;
}

const SPOKEN_LEVEL = /(error|fatal|warning|warn|fail|crit): /iy;

export const plain: Layer = {
  name: "plain",
  starts: /[\w[<(#]/,
  read(header) {
    if (readLevel(header)) return true;
    // Prose has "Error:" too, so it gives a level to what is an entry anyway, and opens none.
    const spoken = matchAt(SPOKEN_LEVEL, header.text, header.at);
    if (spoken && header.level === undefined) header.guessLevel(levelOfWord(spoken[1]!) ?? LevelCode.error);
    return false;
  },
};
