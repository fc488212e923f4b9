import type { Correction, Guess } from "@klogline/parser/model/api/files";
import type { Summary } from "@klogline/parser/model/api/incidents";
import { timeBaseOf } from "@klogline/parser/model/time";
import { coversFile, coversStream } from "@klogline/parser/resolve/clocks/corrections";
import type { StreamsOfFile } from "./receipts.ts";

type Stream = StreamsOfFile["streams"][number];

function usesSetting(about: Guess["about"]): (stream: Stream) => boolean {
  return ({ guesses }) => guesses.some((guess) => guess.about === about && guess.basis === "user");
}

/** For each setting: which streams it has an effect on, and what to say if there is none. */
const SETTINGS = [
  ["year", usesSetting("year"), "A year applies only to times written without one. To move others, set an offset."],
  ["zone", usesSetting("zone"), "A zone applies only to times written without one. To move others, set an offset."],
  ["anchor", usesSetting("anchor"), "An anchor applies only to ages and uptimes, and there are none."],
  [
    "offsetUs",
    ({ firstUs }: Stream) => timeBaseOf(firstUs) === "wall",
    "An offset applies only to times of day. For ages and uptimes, set an anchor.",
  ],
  ["node", () => true, ""],
] as const;

/** Each setting that changes nothing, as a correction of its own, with the reason. */
export function unusedCorrections(corrections: Correction[], files: StreamsOfFile[]): Summary["unusedCorrections"] {
  const covered = corrections.map((correction) =>
    files.flatMap(({ file, streams }) =>
      coversFile(correction, file) ? streams.filter((stream) => coversStream(correction, stream)) : [],
    ),
  );
  return corrections.flatMap((correction, at) =>
    SETTINGS.flatMap(([setting, hasEffect, withoutEffect]) => {
      if (correction[setting] === undefined) return [];
      const overridden = new Set(
        covered.filter((_, other) => other > at && corrections[other]![setting] !== undefined).flat(),
      );
      const left = covered[at]!.filter((stream) => !overridden.has(stream));
      if (left.some(hasEffect)) return [];
      let reason: string = withoutEffect;
      if (left.length === 0)
        reason = covered[at]!.length > 0 ? "A later correction overrides it." : "No entry is in such a file or stream.";
      const { file, fileId, stream } = correction;
      return [{ correction: { file, fileId, stream, [setting]: correction[setting] }, reason }];
    }),
  );
}
