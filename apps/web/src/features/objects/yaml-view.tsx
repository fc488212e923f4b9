import type { ObjectDetail } from "@klogline/parser/model/api/objects";
import { Highlight } from "prism-react-renderer";
import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { formatCount } from "../../ui/counts.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./object.module.css";

/** A ConfigMap may hold a megabyte on one line. */
const MOST_CHARS = 2000;
const MOST_INDENT_CHARS = 16;
/** kubectl hides these too. */
const MANAGED = "metadata.managedFields";

function isWithin(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);
}

/** Prism also finds numbers inside plain text, as in "worker-01". */
function tokenOf(types: string[], content: string, line: string): "key" | "literal" | undefined {
  if (types.includes("key")) return "key";
  const isLiteral = types.includes("number") || types.includes("boolean");
  return isLiteral && line.endsWith(` ${content}`) ? "literal" : undefined;
}

/** The rest of a wrapped line starts further in than the line does. */
function hangingIndent(text: string): CSSProperties {
  const chars = Math.min(text.search(/[^ -]|$/), MOST_INDENT_CHARS) + 2;
  return { paddingLeft: `${chars}ch`, textIndent: `-${chars}ch` };
}

/** Each line has the number of the uploaded line that it is from, which leads there. */
export default function YamlView({ object: { yaml, yamlLines, field } }: { object: ObjectDetail }): ReactNode {
  const { update } = useView();
  const [showsManaged, setShowsManaged] = useState(isWithin(field?.path ?? "", MANAGED));
  const lines = yaml.filter(({ path }) => showsManaged || !path.startsWith(`${MANAGED}[`));
  // Of a field that is not there, the line that would hold it is marked.
  const within = field?.path ? lines.filter(({ path }) => isWithin(path, field.path)) : [];
  const marked = new Set(field?.state === "set" ? within : within.slice(0, 1));
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const first = scroller.current!.querySelector<HTMLElement>("[aria-current]");
    if (first) scroller.current!.scrollTop = first.offsetTop - scroller.current!.clientHeight / 3;
  }, [field]);

  // Prism takes a carriage return for the end of a line.
  const code = lines.map(({ text }) =>
    (text.length > MOST_CHARS ? `${text.slice(0, MOST_CHARS)}…` : text).replaceAll("\r", ""),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <div ref={scroller} className={styles.yaml} tabIndex={0} data-scrolls-by-keys>
      <Highlight code={code.join("\n")} language="yaml">
        {({ tokens }) => (
          <>
            {lines.map((line, row) => (
              <div key={row} className={styles.line} aria-current={marked.has(line) || undefined}>
                <button
                  type="button"
                  tabIndex={-1}
                  aria-label={`Open the file at line ${line.line}`}
                  title={`${line.path}\nOpen the file at line ${line.line}`}
                  data-line={line.line}
                  onClick={() => update({ textFile: line.fileId, textLine: line.line })}
                />
                <code style={hangingIndent(line.text)}>
                  {tokens[row]?.map(({ types, content }, at) => (
                    <span key={at} data-token={tokenOf(types, content, line.text)}>
                      {content}
                    </span>
                  ))}
                  {line.path === MANAGED && !showsManaged && (
                    <Button variant="link" className={styles.unfold} onClick={() => setShowsManaged(true)}>
                      Show
                    </Button>
                  )}
                </code>
              </div>
            ))}
          </>
        )}
      </Highlight>
      {yamlLines > yaml.length && (
        <p className={styles.rest}>{formatCount(yamlLines - yaml.length)} more lines are in the file.</p>
      )}
    </div>
  );
}
