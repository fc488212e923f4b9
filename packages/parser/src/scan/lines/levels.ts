import { LEVELS, type Level, LevelCode } from "../../model/entry.ts";

const WORDS: Record<Level, string> = {
  debug: "debug debu dbg dbug trace trac trce trc verbose vrb fine finer finest",
  info: "info inf information informational notice note log system",
  warning: "warning warn wrn",
  error: "error err erro eror severe dpanic",
  fatal: "fatal fata ftl panic pani crit critical alert emerg emergency",
};

const LEVELS_BY_WORD = new Map(
  Object.entries(WORDS).flatMap(([level, words]) => words.split(" ").map((word) => [word, LevelCode[level as Level]])),
);

const LOWER_CASE = 0x20;
const LEVELS_BY_INITIAL = Array.from({ length: 128 }, (_, code) => {
  const level = LEVELS.find((name) => name.charCodeAt(0) === code);
  return level && LevelCode[level];
});

export function levelOfWord(word: string): LevelCode | undefined {
  return LEVELS_BY_WORD.get(word) ?? LEVELS_BY_WORD.get(word.toLowerCase());
}

/** A level field's value: a word, slog's `ERROR+2`, zap's `Level(-3)`, or the numbers of pino and bunyan. */
export function levelOfField(value: string): LevelCode | undefined {
  const level = levelOfWord(value);
  if (level !== undefined) return level;
  if (/^[1-6]0$/.test(value)) return Math.max(Number(value) / 10 - 2, LevelCode.debug) as LevelCode;
  return /^level\(-/i.test(value) ? LevelCode.debug : levelOfWord(value.replace(/[+-]\d$/, ""));
}

/** The level whose word starts with this letter, in either case, among debug, info, warning, error and fatal. */
export function levelOfInitial(code: number): LevelCode | undefined {
  return LEVELS_BY_INITIAL[code | LOWER_CASE];
}

/** Syslog's priority, whose last three bits are the severity. */
export function levelOfPriority(priority: number): LevelCode {
  const { fatal, error, warning, info, debug } = LevelCode;
  return ([fatal, fatal, fatal, error, warning, info, info, debug] as const)[priority & 7]!;
}
