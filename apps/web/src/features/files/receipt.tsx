import type { FileReceipt } from "@klogline/parser/model/api/files";
import { formatBytes } from "@klogline/parser/model/bytes";
import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { Hint } from "../../ui/form.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Section } from "../../ui/section.tsx";
import { formatRange } from "../../ui/time-format.ts";
import { useView } from "../../view-state/use-view.tsx";
import { CorrectButton, streamName } from "./correction-dialog.tsx";
import styles from "./files.module.css";
import { describeGuess, Guesses, LineLink } from "./guesses.tsx";

export function Receipt({ file, onOtherLines }: { file: FileReceipt; onOtherLines: () => void }): ReactNode {
  const { update } = useView();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <section className={styles.receipt} aria-label="Receipt" tabIndex={0}>
      <div className={styles.title}>
        <h3>{file.name}</h3>
        {file.lines > 0 && (
          <Button onClick={() => update({ textFile: file.id, textLine: null })}>
            <FileText /> Original text
          </Button>
        )}
        {file.entries > 0 && (
          <>
            <Button onClick={() => update({ file: [String(file.id)], notFile: [], tab: "logs", filesTab: "closed" })}>
              Show its entries
            </Button>
            <CorrectButton correcting={{ file }}>Correct clock or node</CorrectButton>
          </>
        )}
      </div>
      {file.skipped === null ? (
        <Facts file={file} onOtherLines={onOtherLines} />
      ) : (
        <Notice tone="warning">Skipped. {file.skipped}</Notice>
      )}
      {file.notices.length > 0 && (
        <div>
          {file.notices.map(({ line, text }) => (
            <Notice key={`${line} ${text}`}>
              {text} {line !== null && <LineLink fileId={file.id} line={line} />}
            </Notice>
          ))}
        </div>
      )}
      {file.guesses.length > 0 && (
        <Section title="What the lines do not state, and how it was worked out">
          <Guesses file={file} />
        </Section>
      )}
      {file.streamCount > 1 && <Streams file={file} />}
    </section>
  );
}

function Facts({ file, onOtherLines }: { file: FileReceipt; onOtherLines: () => void }): ReactNode {
  const { zone } = useView().view;
  const { firstUs, lastUs } = file;
  const others = countOf(file.otherLines, "other line");
  return (
    <dl className={styles.facts}>
      <dt>Size</dt>
      <dd>
        {countOf(file.lines, "line")}, {formatBytes(file.bytes)}
      </dd>
      <dt>Read as</dt>
      <dd>
        {countOf(file.entries, "entry", "entries")}, {countOf(file.continuationLines, "continuation line")},{" "}
        {file.otherLines === 0 ? (
          others
        ) : (
          <Button variant="link" onClick={onOtherLines}>
            {others}
          </Button>
        )}
      </dd>
      <dt>Errors</dt>
      <dd>{formatCount(file.errors)}</dd>
      <dt>Formats</dt>
      {file.formats.length === 0 && <dd>None recognised</dd>}
      {file.formats.map(({ name, entries }) => (
        <dd key={name}>
          {name}: {countOf(entries, "entry", "entries")}
        </dd>
      ))}
      <dt>Span</dt>
      <dd>
        {firstUs === null || lastUs === null
          ? "No times"
          : `${formatRange({ fromUs: firstUs, toUs: lastUs }, zone, { date: true })} ${file.first ? zone : ""}`}
      </dd>
      {file.copies.length > 0 && <dt>Copies</dt>}
      {file.copies.map((copy) => (
        <dd key={copy.file}>
          {countOf(copy.entries, "entry is", "entries are")} also in {copy.file}, and shown once, from there.
        </dd>
      ))}
    </dl>
  );
}

function Streams({ file }: { file: FileReceipt }): ReactNode {
  const { zone } = useView().view;
  return (
    <Section title={`${countOf(file.streamCount, "stream")}: one writer's lines each`}>
      <ul className={styles.card} aria-label="Streams">
        {file.streams.map((stream) => (
          <li key={stream.key} className={styles.guess}>
            <div>
              {streamName(stream)}
              <Hint>
                {[
                  countOf(stream.entries, "entry", "entries"),
                  formatRange({ fromUs: stream.firstUs, toUs: stream.lastUs }, zone),
                  ...stream.guesses.map(describeGuess),
                ].join(" · ")}
              </Hint>
            </div>
            <CorrectButton correcting={{ file, stream }} label={`Correct the stream ${streamName(stream)}`}>
              Correct
            </CorrectButton>
          </li>
        ))}
      </ul>
      {file.streamCount > file.streams.length && <Hint>The {file.streams.length} with most entries are listed.</Hint>}
    </Section>
  );
}
