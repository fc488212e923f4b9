/*
 * Bodies of one form differ only in ids, generated suffixes and, where no rule tells them apart, digits. Every rule
 * matches such bodies at the same places, so a plan made from one cuts the values out of the others unread.
 */
import type { Capture } from "../table.ts";

/** A value that stands in more places is too short to tell where it came from. */
const MOST_PLACES = 8;
const END_OF_ASCII = /[^\0-\x7f]|$/;
/** A count, the class of all digits, a group's name, and a digit between two letters, which forms keep. */
const HARMLESS_DIGITS = /\{\d+,?\d*\}|0-9|\(\?<\w+>|(?<!\\)[a-z]\d[a-z](?![?*{]|[^[]*\])/g;

function placesOf(value: string, text: string): number[] {
  const places: number[] = [];
  for (let at = text.indexOf(value); at >= 0 && places.length <= MOST_PLACES; at = text.indexOf(value, at + 1)) {
    places.push(at);
  }
  return places;
}

/** Two mentions that differ here might agree in another body, and be one. */
function mightJoin(mentions: Capture[][]): boolean {
  const values = new Map<string, string>();
  return mentions.flat().some(({ tag, value }) => {
    const key = `${tag} ${value.length}`;
    return (values.get(key) ?? values.set(key, value).get(key)) !== value;
  });
}

/**
 * First the checks, then the mentions, then the signals, each after its count. A check is two offsets and a length,
 * whose texts must be equal. A mention or signal is a count of captures, each a tag, an offset and a length.
 * The plan is empty if a value cannot be traced to the body, as when decoding changed it.
 */
export function planOf(body: string, message: string, mentions: Capture[][], signals: Capture[][]): number[] {
  // The mention reader undoes systemd's "\x2d" on its own.
  if (message.includes("\\x") || (mentions.length > 1 && mightJoin(mentions))) return [];
  // Up to here, a character's offset is its byte's.
  const asciiEnd = body.search(END_OF_ASCII);
  const checks: number[] = [];
  const steps: number[] = [];
  for (const runs of [mentions, signals]) {
    steps.push(runs.length);
    for (const captures of runs) {
      steps.push(captures.length);
      for (const { tag, value } of captures) {
        const places = value === "" ? [0] : placesOf(value, body);
        if (places.length === 0 || places.length > MOST_PLACES || places.at(-1)! + value.length > asciiEnd) return [];
        if (value !== "" && message !== body && placesOf(value, message).length > places.length) return [];
        for (const place of places.slice(1)) checks.push(places[0]!, place, value.length);
        steps.push(tag, places[0]!, value.length);
      }
    }
  }
  return [checks.length / 3, ...checks, ...steps];
}

/** Whether an expression could match one body of a form and not another, for their digits. A back-reference counts as a digit. */
export function tellsDigitsApart({ source }: RegExp): boolean {
  return /\d|\\k/.test(source.replace(HARMLESS_DIGITS, ""));
}
