import type { FileReceipt, OtherLinesQuery } from "@klogline/parser/model/api/files";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { cutMiddle } from "../../ui/names.ts";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { PAGE_ROWS } from "../../ui/scroll-scale.ts";
import { pageOf, VirtualList, WaitingRow } from "../../ui/virtual-list.tsx";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./files.module.css";
import { SearchField } from "./search-field.tsx";

/** Browsers limit an element's height, so the list holds no more rows than this. */
const MOST_ROWS = 200_000;
const ROW_PX = 24;
/** Of a long line, so much is shown before the match. */
const LEAD_CHARS = 50;

export function OtherLines({ file, onAllFiles }: { file: FileReceipt | null; onAllFiles: () => void }): ReactNode {
  const [text, setText] = useState(useView().view.q[0] ?? "");
  const query = { q: text || undefined, file: file?.id };
  const read = useRead("other-lines", { ...query, ...pageOf(0) });
  const total = read.data?.total;
  return (
    <>
      <div className={styles.bar}>
        <SearchField label="Search the other lines" value={text} onChange={setText} />
        {file && (
          <Button title="Search all files" onClick={onAllFiles}>
            In {cutMiddle(file.name, 40)} <X />
          </Button>
        )}
        <span role="status">
          {total !== undefined && `${countOf(total, "line")} outside any entry`}
          {total !== undefined && total > MOST_ROWS && `; the first ${formatCount(MOST_ROWS)} are listed`}
        </span>
      </div>
      <Answer read={read} what="the other lines">
        {({ total }) =>
          total === 0 ? (
            <Empty title={text ? "No other line holds that text" : "Every line with text belongs to an entry"} />
          ) : (
            <VirtualList key={text} label="Other lines" count={Math.min(total, MOST_ROWS)} rowPx={ROW_PX}>
              {(index) => <OtherLine query={query} index={index} />}
            </VirtualList>
          )
        }
      </Answer>
    </>
  );
}

function OtherLine({ query, index }: { query: OtherLinesQuery; index: number }): ReactNode {
  const { update } = useView();
  const read = useRead("other-lines", { ...query, ...pageOf(index) });
  const found = read.data?.lines[index % PAGE_ROWS];
  if (!found) return <WaitingRow read={read} rowPx={ROW_PX} />;
  const { fileId, file, line, text } = found;
  return (
    <button
      type="button"
      className={styles.other}
      data-row-focus
      onClick={() => update({ textFile: fileId, textLine: line })}
    >
      <span title={file}>
        <bdi>
          {file}:{line}
        </bdi>
      </span>
      <code>
        <Marked text={text} part={query.q ?? ""} />
      </code>
    </button>
  );
}

function Marked({ text, part }: { text: string; part: string }): ReactNode {
  const at = part === "" ? -1 : text.toLowerCase().indexOf(part.toLowerCase());
  if (at === -1) return text;
  return (
    <>
      {at > LEAD_CHARS ? `…${text.slice(at - LEAD_CHARS, at)}` : text.slice(0, at)}
      <mark>{text.slice(at, at + part.length)}</mark>
      {text.slice(at + part.length)}
    </>
  );
}
