import type { FindingView } from "@klogline/parser/model/api/findings";
import type { BlamedChangeView, CitedLineView } from "@klogline/parser/model/api/root-cause";
import { changeSentence } from "@klogline/parser/model/change-sentence";
import { citedLinesOf, whyOf } from "@klogline/parser/model/finding-cause";
import { Braces, TextAlignStart } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { formatTime } from "../../ui/time-format.ts";
import { showChange, showLine, showObject } from "../../view-state/steps.ts";
import { useShowsDays } from "../../view-state/use-shows-days.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./finding-cause.module.css";

/** Why it broke, who changed it, and the fields that show it. */
export function FindingCause({ finding }: { finding: FindingView }): ReactNode {
  const why = whyOf(finding);
  const change = finding.rootCause?.change;
  const cited = citedLinesOf(finding);
  return (
    <>
      {(why || change) && (
        <div className={styles.cause}>
          {why && (
            <p>
              <strong>{why.likely ? "Likely cause:" : "Why:"}</strong> {why.text}
            </p>
          )}
          {change && <Change change={change} />}
        </div>
      )}
      {cited.length > 0 && (
        <ul className={styles.cited} aria-label="Cited fields and lines">
          {cited.map((each) => (
            <CitedLine key={`${each.fileId}:${each.line} ${each.object} ${each.path}`} cited={each} />
          ))}
        </ul>
      )}
    </>
  );
}

function Change({ change }: { change: BlamedChangeView }): ReactNode {
  const { view, update } = useView();
  const date = useShowsDays();
  const time = change.timeUs === null ? null : formatTime(change.timeUs, view.zone, { date });
  return (
    <p>
      <strong>Change:</strong> {changeSentence(change, time)}.{" "}
      <Button variant="link" className={styles.diff} onClick={() => update(showChange(change.id))}>
        Show the diff
      </Button>
    </p>
  );
}

/** A field opens in its object's panel, and its line in the uploaded file. */
function CitedLine({ cited }: { cited: CitedLineView }): ReactNode {
  const { view, update } = useView();
  const { caption, object, path, file, line, text, entry } = cited;
  const source = `${file}, line ${line}\n${text}`;
  const isOpen =
    object === null ? entry !== null && view.entry === entry : view.object === object && view.objectField === path;
  return (
    <li>
      <button
        type="button"
        className={styles.caption}
        aria-current={isOpen}
        title={object === null ? source : [object, path].join("\n").trim()}
        onClick={() => update(object === null ? showLine(cited) : showObject(object, { field: path }))}
      >
        {object === null ? <TextAlignStart /> : <Braces />}
        <span>{caption}</span>
      </button>
      {object !== null && (
        <Button variant="link" className={styles.line} title={source} onClick={() => update(showLine(cited))}>
          line {line}
        </Button>
      )}
    </li>
  );
}
