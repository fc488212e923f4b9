import type { Catalogue } from "../kubernetes/catalogue.ts";
import type { Values, Wording } from "../kubernetes/wordings/wording.ts";
import { createCueIndex } from "./cue-index.ts";
import { listAt, rowCount } from "./lists.ts";
import { mentionOf } from "./mentions/captured.ts";
import { tellsDigitsApart } from "./segments/plans.ts";
import type { Capture, EntryTable, MessageReader, Shape } from "./table.ts";

const MAX_VALUE_LENGTH = 600;

/** A wording's match on a message. */
export interface Signal {
  wording: Wording;
  values: Values;
}

export function groupNamesOf({ match }: Pick<Wording, "match">): string[] {
  return match?.source.match(/(?<=\(\?<)\w+(?=>)/g) ?? [];
}

/** The first capture's tag is the wording's position. The tags of the others are positions in `groupNames`. */
function capturesOf(position: number, groupNames: string[], match: RegExpExecArray): Capture[] {
  const captures = [{ tag: position, value: "" }];
  for (let tag = 0; tag < groupNames.length; tag++) {
    const value = match.groups![groupNames[tag]!];
    if (value !== undefined) captures.push({ tag, value: value.slice(0, MAX_VALUE_LENGTH) });
  }
  return captures;
}

export interface SignalReader extends MessageReader {
  /** The resources that the wordings' own captures name. */
  mentionsIn(message: string): Capture[][];
}

/** Gives a function that chooses the wordings for a shape, once. It gives undefined where none can match. */
export function signalReadersOf({ wordings }: Catalogue): (shape: Shape) => SignalReader | undefined {
  const cuedBy = createCueIndex(
    wordings.flatMap((wording, position) => {
      const { cues, match, namesResources } = wording;
      if (!cues || !match) return [];
      return {
        cues,
        match,
        position,
        namesResources,
        groupNames: groupNamesOf(wording),
        tellsDigitsApart: tellsDigitsApart(match),
      };
    }),
  );
  return (shape) => {
    const cued = cuedBy(shape.text);
    if (cued.length === 0) return undefined;
    const naming = cued.filter(({ namesResources }) => namesResources);
    return {
      mentionsIn: (message) =>
        naming.map(({ match }) => mentionOf(match.exec(message)?.groups ?? {})).filter(({ length }) => length > 0),
      read(message) {
        const signals: Capture[][] = [];
        for (const { match, position, groupNames } of cued) {
          const found = match.exec(message);
          if (found) signals.push(capturesOf(position, groupNames, found));
        }
        return signals;
      },
      tellsDigitsApart: cued.some((each) => each.tellsDigitsApart),
    };
  };
}

/** The table's distinct signals, by position. */
export function signalsOf(table: Pick<EntryTable, "signals" | "values" | "catalogue">): Signal[] {
  const { wordings } = table.catalogue;
  const groupNames = wordings.map((wording) => groupNamesOf(wording).map((name) => name.replace(/_\d$/, "")));
  return Array.from({ length: rowCount(table.signals) }, (_, row) => {
    const pairs = listAt(table.signals, row);
    const names = groupNames[pairs[0]!]!;
    const values: Values = {};
    for (let at = 2; at < pairs.length; at += 2) values[names[pairs[at]!]!] ??= table.values[pairs[at + 1]!];
    return { wording: wordings[pairs[0]!]!, values };
  });
}
