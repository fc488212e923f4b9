import type { FileReceipt, FilesQuery } from "@klogline/parser/model/api/files";
import { type ReactNode, useState } from "react";
import { useIncident } from "../../api/incident.ts";
import { useRead } from "../../api/use-read.ts";
import { countOf } from "../../ui/counts.ts";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { PAGE_ROWS } from "../../ui/scroll-scale.ts";
import { Switch } from "../../ui/switch.tsx";
import { pageOf, VirtualList, WaitingRow } from "../../ui/virtual-list.tsx";
import styles from "./files.module.css";
import { isAssumed } from "./guesses.tsx";
import { Receipt } from "./receipt.tsx";
import { SearchField } from "./search-field.tsx";

const ROW_PX = 46;

/** The files on the left, and the chosen one's receipt on the right. It opens on a guess, if it sees one. */
export function FileBrowser({ onOtherLines }: { onOtherLines: (file: FileReceipt) => void }): ReactNode {
  const { files: fileCount, guesses: guessCount } = useIncident().incident.summary!;
  const [query, setQuery] = useState<FilesQuery>({ search: "" });
  const [picked, setPicked] = useState<number | null>(null);
  const firstPage = useRead("files", { ...query, ...pageOf(0) });
  // Settled once, or correcting a guess would move the choice to another file.
  if (picked === null && firstPage.data) {
    setPicked(
      Math.max(
        0,
        firstPage.data.files.findIndex(({ guesses }) => guesses.some(isAssumed)),
      ),
    );
  }
  // A corrected file leaves the list of guesses, which may end before the choice then.
  const chosen = Math.max(0, Math.min(picked ?? 0, (firstPage.data?.total ?? 0) - 1));
  const chosenPage = useRead("files", { ...query, ...pageOf(chosen) });

  function find(change: FilesQuery): void {
    setQuery({ ...query, ...change });
    setPicked(0);
  }

  return (
    <div className={styles.browser}>
      <div className={styles.side}>
        <div className={styles.bar}>
          <SearchField label="Find a file" value={query.search ?? ""} onChange={(search) => find({ search })} />
          {(query.guessed || (guessCount > 0 && fileCount > 1)) && (
            <Switch checked={Boolean(query.guessed)} onChange={(guessed) => find({ guessed })}>
              Only guesses
            </Switch>
          )}
        </div>
        <Answer read={firstPage} what="the files">
          {({ total }) =>
            total === 0 ? (
              <Empty title={query.search ? "No file has that in its name" : "No guess is left"} />
            ) : (
              <VirtualList key={JSON.stringify(query)} label="Files" count={total} rowPx={ROW_PX} reveal={chosen}>
                {(index) => <FileRow query={query} index={index} chosen={index === chosen} onChoose={setPicked} />}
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
  query: FilesQuery;
  index: number;
  chosen: boolean;
  onChoose: (index: number) => void;
}

function FileRow({ query, index, chosen, onChoose }: FileRowProps): ReactNode {
  const read = useRead("files", { ...query, ...pageOf(index) });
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
