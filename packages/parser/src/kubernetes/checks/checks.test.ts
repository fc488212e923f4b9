import { describe, expect, it } from "vitest";
import { analyse } from "../../testing/analyse.ts";
import { BUILT_IN } from "../catalogue.ts";
import type { Files } from "./check.ts";

const { kinds, checks, objectChecks } = BUILT_IN;
const slugs = [...kinds, ...objectChecks].map(({ slug }) => slug);
/** Where no check answers, diagnosis quotes the error itself. */
const isFromCheck = ({ kind }) => kind !== "own-error";
const UNFINISHED = /undefined|null|NaN|\[object| {2}/;

describe.each(checks)("check $id", (check) => {
  // Alone, so that another check's cause neither hides this one's nor passes for it.
  const catalogue = { ...BUILT_IN, checks: [check], objectChecks: objectChecks.map(withoutCauses) };
  const causesIn = (files: Files) =>
    analyse(files, { catalogue })
      .findings.flatMap(({ rootCause }) => rootCause ?? [])
      .filter(isFromCheck);

  it("finds the cause in each broken example, and none in its sound twin", () => {
    expect(check.examples).not.toEqual([]);
    for (const { broken, gives, sound } of check.examples) {
      const [cause] = causesIn(broken);
      expect(cause).toMatchObject(gives);
      expect(cause.evidence).not.toEqual([]);
      expect(cause.text).toMatch(/\.$/);
      expect(cause.text).not.toMatch(UNFINISHED);
      expect(analyse(broken).findings[0].rootCause, "among all checks").toMatchObject(gives);
      expect(causesIn(sound)).toEqual([]);
    }
  });

  it("explains only kinds that exist", () => {
    expect([...slugs, "unrecognised"]).toEqual(expect.arrayContaining(check.explains));
  });
});

function withoutCauses(check) {
  return { ...check, find: (...input) => check.find(...input).map((each) => ({ ...each, rootCause: undefined })) };
}

it.each(objectChecks)(
  "object check $slug reports each broken example, and not its sound twin",
  ({ slug, examples }) => {
    const findingsIn = (files: Files) => analyse(files).findings.filter(({ kind }) => kind === slug);
    expect(examples).not.toEqual([]);
    for (const { broken, gives, sound } of examples) {
      const [finding] = findingsIn(broken);
      expect(finding).toMatchObject(gives);
      expect(finding.objectEvidence).not.toEqual([]);
      expect(findingsIn(sound)).toEqual([]);
    }
  },
);

it("gives every check an id of its own", () => {
  for (const ids of [slugs, checks.map(({ id }) => id)]) expect(ids).toEqual([...new Set(ids)]);
});
