import { createContext, Script } from "node:vm";

/** For one message. A sound expression takes microseconds. */
export const LIMIT_MS = 1000;

const context = createContext();
const script = new Script("work()");

/** An expression that is stopped if it takes too long on a text, and matches nothing from then on. */
export class TimedRegex extends RegExp {
  wasStopped = false;

  override exec(text: string): RegExpExecArray | null {
    if (this.wasStopped) return null;
    context.work = () => super.exec(text);
    try {
      return script.runInContext(context, { timeout: LIMIT_MS });
    } catch (error) {
      // It comes from the script's context, so it is no instance of this one's Error.
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      this.wasStopped = true;
      return null;
    }
  }
}
