import { ArrowDownToLine, ArrowUpToLine } from "lucide-react";
import { type CSSProperties, type ReactNode, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { countOf } from "../../ui/counts.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { Switch } from "../../ui/switch.tsx";
import { PAGE_ROWS, pageOf, VirtualList, WaitingRow } from "../../ui/virtual-list.tsx";
import { showEntry } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./files.module.css";
import { windowAround } from "./text-window.ts";

const ROW_PX = 24;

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
  const { first, last } = windowAround(line, total);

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
        <VirtualList
          key={`${first} ${wraps} ${jumps}`}
          label="Original text"
          takesFocus
          count={last - first + 1}
          rowPx={ROW_PX}
          reveal={line - first}
        >
          {(index) => (
            <>
              {index === 0 && first > 1 && <Button onClick={() => goTo(first)}>Show earlier lines</Button>}
              <Line fileId={fileId} line={first + index} chosen={first + index === line && view.textLine !== null} />
              {first + index === last && last < total && <Button onClick={() => goTo(last)}>Show later lines</Button>}
            </>
          )}
        </VirtualList>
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
