import { describe, expect, it } from "vitest";
import { analyse } from "../../../testing/analyse.ts";
import { BUILT_IN } from "../../catalogue.ts";

describe.each(BUILT_IN.callChecks)("call check $id", (check) => {
  // Alone, so that another check's cause neither hides this one's nor passes for it.
  const catalogue = { ...BUILT_IN, callChecks: [check] };
  const callsIn = (files) => analyse(files, { catalogue }).findings.filter(({ kind }) => kind === "call-failed");

  it.each(check.examples)(
    "finds the cause in broken example %#, and none in its sound twin",
    ({ broken, gives, sound }) => {
      expect(callsIn(broken)).toMatchObject([{ rootCause: gives }]);
      const [{ title, rootCause, nextSteps }] = analyse(broken).findings;
      expect(rootCause, "among all checks").toMatchObject(gives);
      expect(rootCause.text).toMatch(/\.$/);
      const commands = nextSteps.map(({ command }) => command).join("\n");
      expect(`${title} ${rootCause.text} ${commands}`).not.toMatch(/undefined|null|NaN|\[object| {2}/);
      expect(callsIn(sound).flatMap((each) => each.rootCause ?? [])).toEqual([]);
    },
  );
});
