import { createCueIndex } from "../cue-index.ts";
import { tellsDigitsApart } from "../segments/plans.ts";
import { type Capture, type MessageReader, type Shape, SLOT } from "../table.ts";
import { capturesOf, FIELDS, type Values } from "./mention.ts";
import { compilePattern, type Matcher, type Spelling } from "./spelling.ts";
import { SPELLINGS } from "./spellings/index.ts";

interface Compiled extends Matcher {
  apart: boolean;
  item: Matcher | undefined;
  shared: number[];
  /** It only adds to what another spelling finds: a container's name or id alone identifies nothing new. */
  isDetail: boolean;
  tellsDigitsApart: boolean;
}

/** Shapes end long before this, so nothing past it could have chosen a spelling. */
const MAX_MESSAGE_LENGTH = 32_768;
const AT_END = FIELDS.indexOf("atEnd");
const DETAILS = [FIELDS.indexOf("container"), FIELDS.indexOf("containerId"), AT_END];

const spellingsCuedBy = createCueIndex(SPELLINGS);
const compiledSpellings = new Map<Spelling, Compiled>();

function compile(spelling: Spelling): Compiled {
  let compiled = compiledSpellings.get(spelling);
  if (!compiled) {
    const { expression, positions } = compilePattern(spelling.pattern, spelling.apart ? "g" : "");
    const item = spelling.list && compilePattern(spelling.list.item, "g");
    compiled = {
      expression,
      positions,
      apart: spelling.apart === true,
      item,
      shared: spelling.list?.shares.map((field) => FIELDS.indexOf(field)) ?? [],
      isDetail: positions.every((position) => DETAILS.includes(position)),
      tellsDigitsApart: tellsDigitsApart(expression) || (item !== undefined && tellsDigitsApart(item.expression)),
    };
    compiledSpellings.set(spelling, compiled);
  }
  return compiled;
}

function fill(values: Values, { positions }: Matcher, match: RegExpExecArray): Values {
  for (let group = 0; group < positions.length; group++) {
    const value = match[group + 1];
    if (value !== undefined) values[positions[group]!] = value;
  }
  return values;
}

function agrees(values: Values, { positions }: Matcher, match: RegExpExecArray): boolean {
  for (let group = 0; group < positions.length; group++) {
    const known = values[positions[group]!];
    if (known !== undefined && known !== (match[group + 1] ?? known)) return false;
  }
  return true;
}

function readEach(matcher: Matcher, text: string, shared: Values, mentions: Capture[][]): void {
  for (let match = matcher.expression.exec(text); match; match = matcher.expression.exec(text)) {
    mentions.push(capturesOf(fill([...shared], matcher, match)));
  }
}

const NOTHING: Values = FIELDS.map(() => undefined);

/** The message's subject comes first, then whatever else it names. */
function readMentions(spellings: Compiled[], message: string): Capture[][] {
  const subject = [...NOTHING];
  const others: Capture[][] = [];
  for (const spelling of spellings) {
    if (spelling.apart) {
      readEach(spelling, message, NOTHING, others);
      continue;
    }
    const match = spelling.expression.exec(message);
    if (!match) continue;
    if (spelling.item) {
      const shared = subject.map((value, position) => (spelling.shared.includes(position) ? value : undefined));
      readEach(spelling.item, match[1]!, shared, others);
    } else if (agrees(subject, spelling, match)) fill(subject, spelling, match);
    else others.push(capturesOf(fill([...NOTHING], spelling, match)));
  }
  const first = capturesOf(subject);
  if (first.length === 0) return others;
  return others.length === 0 ? [first] : [first, ...others];
}

/** systemd escapes "-" and "~" in the paths that it turns into unit names. */
function unescapeUnitNames(message: string): string {
  return message.replaceAll("\\x2d", "-").replaceAll("\\x7e", "~");
}

/** Chooses the spellings for a shape, once. Undefined where none can match. */
export function mentionReaderFor({ text }: Shape): MessageReader | undefined {
  const spellings = spellingsCuedBy(text)
    .filter(({ unless }) => !unless?.some((cue) => text.includes(cue)))
    .map(compile);
  if (spellings.every(({ isDetail }) => isDetail)) return undefined;
  const isEscaped = text.includes(`\\${SLOT}`);
  return {
    read(message) {
      const start = message.slice(0, MAX_MESSAGE_LENGTH);
      return readMentions(spellings, isEscaped ? unescapeUnitNames(start) : start);
    },
    tellsDigitsApart: spellings.some((spelling) => spelling.tellsDigitsApart),
  };
}
