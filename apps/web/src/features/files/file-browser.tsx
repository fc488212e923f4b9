import type { FileReceipt } from "@klogline/parser/model/api/files";
import { type ReactNode, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { countOf } from "../../ui/counts.ts";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { PAGE_ROWS, pageOf, VirtualList, WaitingRow } from "../../ui/virtual-list.tsx";
import styles from "./files.module.css";
import { isAssumed } from "./guesses.tsx";
import { NextGuess } from "./next-guess.tsx";
import { Receipt } from "./receipt.tsx";
import { SearchField } from "./search-field.tsx";

const ROW_PX = 46;

/** The files on the left, and the chosen one's receipt on the right. It opens on a guess, if it sees one. */
export function FileBrowser({ onOtherLines }: { onOtherLines: (file: FileReceipt) => void }): ReactNode {
  const [search, setSearch] = useState("");
  const [picked, setPicked] = useState<number | null>(null);
  const firstPage = useRead("files", { search, ...pageOf(0) });
  // Settled once, or correcting a guess would move the choice to another file.
  if (picked === null && firstPage.data) {
    setPicked(
      Math.max(
        0,
        firstPage.data.files.findIndex(({ guesses }) => guesses.some(isAssumed)),
      ),
    );
  }
  const chosen = picked ?? 0;
  const chosenPage = useRead("files", { search, ...pageOf(chosen) });

  function find(text: string): void {
    setSearch(text);
    setPicked(0);
  }

  return (
    <div className={styles.browser}>
      <div className={styles.side}>
        <div className={styles.bar}>
          <SearchField label="Find a file" value={search} onChange={find} />
          {search === "" && <NextGuess after={chosen} onFound={setPicked} />}
        </div>
        <Answer read={firstPage} what="the files">
          {({ total }) =>
            total === 0 ? (
              <Empty title="No file has that in its name" />
            ) : (
              <VirtualList key={search} label="Files" count={total} rowPx={ROW_PX} reveal={chosen}>
                {(index) => <FileRow search={search} index={index} chosen={index === chosen} onChoose={setPicked} />}
              </VirtualList>
            )
          }
        </Answer>
      </div>
      {firstPage.data && (
        <Answer read={chosenPage} what="the receipt">
          {({ files }) => {
            const file = files[chosen % PAGE_ROWS];
            return file && <Receipt key={file.id} file={file} onOtherLines={() => onOtherLines(file)} />;
          }}
        </Answer>
      )}
    </div>
  );
}

interface FileRowProps {
  search: string;
  index: number;
  chosen: boolean;
  onChoose: (index: number) => void;
}

function FileRow({ search, index, chosen, onChoose }: FileRowProps): ReactNode {
  const read = useRead("files", { search, ...pageOf(index) });
  const file = read.data?.files[index % PAGE_ROWS];
  if (!file) return <WaitingRow read={read} rowPx={ROW_PX} />;
  const cut = file.name.lastIndexOf("/") + 1;
  const formats = file.formats.map(({ name }) => name).join(", ");
  return (
    <button
      type="button"
      className={styles.file}
      title={file.name}
      data-row-focus
      aria-current={chosen}
      tabIndex={chosen ? 0 : -1}
      onFocus={() => onChoose(index)}
      onClick={() => onChoose(index)}
    >
      <span className={styles.path}>
        <span>
          <bdi>{file.name.slice(0, cut)}</bdi>
        </span>
        <strong>{file.name.slice(cut)}</strong>
      </span>
      <span className={styles.about}>
        {file.guesses.some(isAssumed) && (
          <span className={styles.tag} data-warns>
            guess
          </span>
        )}
        {file.skipped !== null && <span className={styles.tag}>skipped</span>}
        {file.skipped ?? [countOf(file.entries, "entry", "entries"), formats].filter(Boolean).join(" · ")}
      </span>
    </button>
  );
}
