import { TimeForm } from "../../model/time.ts";
import type { ReadReceipt } from "../types.ts";
import { GREATER } from "./chars.ts";
import type { Header } from "./header.ts";
import type { LineTime } from "./line-time.ts";
import { CUT_LINES } from "./markers.ts";

const MOST_NOTICES = 100;
const NARROWEST_TERMINAL = 79;
const NEWEST_FIRST = "The newest lines come first. Entries are shown in the order of their times.";

/** What the user should know about a file, each thing said once. */
export class Notices {
  private readonly linesByText = new Map<string, number | null>();
  private lastUs = Number.NaN;
  private lastForm: TimeForm = TimeForm.none;
  private forwardSteps = 0;
  private backwardSteps = 0;
  private lastCutWidth = 0;

  add(line: number | null, text: string): void {
    if (this.linesByText.size < MOST_NOTICES && !this.linesByText.has(text)) this.linesByText.set(text, line);
  }

  /** Looks at the time of each entry. */
  watchTime({ outerUs, outerForm }: LineTime): void {
    if (outerForm === this.lastForm) {
      if (outerUs > this.lastUs) this.forwardSteps++;
      else if (outerUs < this.lastUs) this.backwardSteps++;
    }
    this.lastUs = outerUs;
    this.lastForm = outerForm;
  }

  /** Looks at the first line of each entry. */
  watchEnd({ text, writer }: Header, line: number): void {
    // The pager puts ">" in the last column of each line that goes on.
    if (text.length < NARROWEST_TERMINAL || text.charCodeAt(text.length - 1) !== GREATER || writer.clock === "") return;
    if (text.length === this.lastCutWidth && !text.includes("<")) this.add(line, CUT_LINES);
    this.lastCutWidth = text.length;
  }

  list(): ReadReceipt["notices"] {
    if (this.backwardSteps >= 2 && this.backwardSteps > 3 * this.forwardSteps) this.add(null, NEWEST_FIRST);
    return Array.from(this.linesByText, ([text, line]) => ({ line, text }));
  }
}
