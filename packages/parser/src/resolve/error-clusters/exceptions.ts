const EXCEPTION = String.raw`[\w$.]{0,200}(?:Exception|Error|Throwable)(?: [[(][^\s\])]{1,60}[\])])?`;
/** Java, .NET and Node each put the exception that they wrap after a mark. A suppressed one's causes are indented. */
const WRAPPED = /(?:^Caused by: |---> (?:\(Inner Exception \S+\) )?|^ *\[cause\]: )(?=[\w<])/gm;
const INDENTED_CAUSE = /^[ \t]+Caused by: /gm;
/** At the start of a line, or after the words with which a runtime or a logger leads up to it. */
const THROWN = new RegExp(String.raw`(?<=^[ \t]{0,20}|[:."] )${EXCEPTION}(?:: .*|$)`, "m");
const TRACEBACK = "Traceback (most recent call last)";
const PYTHON_EXCEPTION = /^(?:[A-Za-z_][\w.]{0,200}|<\*>)(?:: .*|$)/m;

function lineAfterLast(mark: RegExp, text: string): string | undefined {
  const last = [...text.matchAll(mark)].at(-1);
  return last && text.slice(last.index + last[0].length).split("\n", 1)[0];
}

/** The line of a stack trace that names the exception which was thrown first, or undefined if the text is no trace. */
export function innermostException(text: string): string | undefined {
  if (!text.includes("\n")) return undefined;
  // Python prints a chain of exceptions from the innermost outwards.
  const tracebackAt = text.indexOf(TRACEBACK);
  if (tracebackAt >= 0) return PYTHON_EXCEPTION.exec(text.slice(tracebackAt))?.[0];
  const indented = text.includes("Suppressed: ") ? undefined : lineAfterLast(INDENTED_CAUSE, text);
  const wrapped = lineAfterLast(WRAPPED, text) ?? indented;
  if (wrapped !== undefined || /^goroutine /m.test(text)) return wrapped;
  return (THROWN.exec(text.slice(text.indexOf("\n"))) ?? THROWN.exec(text))?.[0];
}
