import { ArrowDownToLine, ArrowUpToLine } from "lucide-react";
import { type CSSProperties, type ReactNode, useMemo, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { IconButton } from "../../ui/button.tsx";
import { countOf } from "../../ui/counts.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { PAGE_ROWS, ROW_PX } from "../../ui/scroll-scale.ts";
import { Switch } from "../../ui/switch.tsx";
import { pageOf, WaitingRow } from "../../ui/virtual-list.tsx";
import { showEntry } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./files.module.css";
import { LineScroller } from "./line-scroller.tsx";

/** A file's original text, at the view's `textLine`. */
export function TextViewer({ fileId }: { fileId: number }): ReactNode {
  const { update } = useView();
  const read = useRead("text", { file: fileId, limit: 0 });
  return (
    <Dialog
      title={read.data?.file ?? "Original text"}
      size="full"
      onClose={() => update({ textFile: null, textLine: null })}
    >
      {read.error?.statusCode === 404 ? (
        <Empty title="This incident has no such file">
          The link may be damaged. The rest of the view still applies.
        </Empty>
      ) : (
        <Answer read={read} what="the text">
          {({ total }) =>
            total === 0 ? <Empty title="No text of this file was kept" /> : <Text fileId={fileId} total={total} />
          }
        </Answer>
      )}
    </Dialog>
  );
}

function Text({ fileId, total }: { fileId: number; total: number }): ReactNode {
  const { view, update } = useView();
  const [wraps, setWraps] = useState(false);
  const [typed, setTyped] = useState("");
  const [jumps, setJumps] = useState(0);
  const line = Math.max(1, Math.min(view.textLine ?? 1, total));
  const target = useMemo(() => ({ line, jumps }), [line, jumps]);

  function goTo(textLine: number): void {
    update({ textLine }, { replace: true });
    setJumps(jumps + 1);
  }

  return (
    <>
      <div className={styles.bar}>
        <Form onSubmit={() => /\d/.test(typed) && goTo(Number(typed.replace(/\D/g, "")))}>
          <input
            aria-label="Go to line"
            placeholder="Go to line"
            inputMode="numeric"
            size={12}
            maxLength={14}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </Form>
        <IconButton label="First line" onClick={() => goTo(1)}>
          <ArrowUpToLine />
        </IconButton>
        <IconButton label="Last line" onClick={() => goTo(total)}>
          <ArrowDownToLine />
        </IconButton>
        <Switch checked={wraps} onChange={setWraps}>
          Wrap
        </Switch>
        <span>{countOf(total, "line")}. A blue number leads to its entry; shaded lines belong to none.</span>
      </div>
      {(view.textLine ?? 0) > total && <Notice tone="warning">The file ends before line {view.textLine}.</Notice>}
      <div className={styles.text} data-wraps={wraps} style={{ "--digits": String(total).length } as CSSProperties}>
        <LineScroller total={total} wraps={wraps} target={target}>
          {(each) => <Line fileId={fileId} line={each} chosen={each === line && view.textLine !== null} />}
        </LineScroller>
      </div>
    </>
  );
}

function Line({ fileId, line, chosen }: { fileId: number; line: number; chosen: boolean }): ReactNode {
  const { update } = useView();
  const read = useRead("text", { file: fileId, line: pageOf(line - 1).offset + 1, limit: PAGE_ROWS });
  const found = read.data?.lines[(line - 1) % PAGE_ROWS];
  if (!found) return <WaitingRow read={read} rowPx={ROW_PX} />;
  const toEntry = { ...showEntry(`${fileId}:${line}`), textFile: null, textLine: null, filesTab: "closed" } as const;
  return (
    <div className={styles.line} data-role={found.role} aria-current={chosen}>
      {found.role === "entry" ? (
        <button
          type="button"
          tabIndex={chosen ? 0 : -1}
          aria-label={`Show the entry of line ${line}`}
          onClick={() => update(toEntry)}
        >
          {line}
        </button>
      ) : (
        <span>{line}</span>
      )}
      <code>
        {found.text}
        {found.truncated && <em> … the rest of this line is too long to show</em>}
      </code>
    </div>
  );
}
