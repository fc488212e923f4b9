import type { FileReceipt, Guess } from "@klogline/parser/model/api/files";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { formatCount } from "../../ui/counts.ts";
import { useView } from "../../view-state/use-view.tsx";
import { CorrectButton } from "./correction-dialog.tsx";
import styles from "./files.module.css";

const SUBJECTS = { year: "Year", zone: "Zone", offset: "Offset", anchor: "Anchor", node: "Node", writer: "Written by" };
const BASES = { user: "corrected", content: "from this log", sibling: "from another log", assumed: "guess" };

export function isAssumed({ basis }: Guess): boolean {
  return basis === "assumed";
}

/** Such a guess has no date, and nothing to correct. */
function borrowsTimes({ about, value }: Guess): boolean {
  return about === "anchor" && value === "neighbours";
}

export function describeGuess(guess: Guess): string {
  if (borrowsTimes(guess)) return "Times of neighbouring entries";
  return `${SUBJECTS[guess.about]} ${guess.about === "anchor" ? guess.value.replace(/\.0+Z$/, "Z") : guess.value}`;
}

export function LineLink({
  fileId,
  line,
  elsewhere,
}: {
  fileId: number;
  line: number;
  elsewhere?: boolean;
}): ReactNode {
  const { update } = useView();
  return (
    <Button variant="link" onClick={() => update({ textFile: fileId, textLine: line })}>
      See line {formatCount(line)}
      {elsewhere && " of that file"}
    </Button>
  );
}

/** Those without evidence come first. */
export function Guesses({ file }: { file: FileReceipt }): ReactNode {
  const guesses = file.guesses.toSorted((a, b) => Number(isAssumed(b)) - Number(isAssumed(a)));
  return (
    <ul className={styles.card}>
      {guesses.map((guess) => (
        <li key={JSON.stringify(guess)} className={styles.guess}>
          <div>
            <strong>{describeGuess(guess)}</strong>{" "}
            <span className={styles.tag} data-warns={isAssumed(guess)}>
              {BASES[borrowsTimes(guess) ? "content" : guess.basis]}
            </span>
            <p>
              {guess.evidence} {guess.at && <LineLink {...guess.at} elsewhere={guess.at.fileId !== file.id} />}
            </p>
          </div>
          {!borrowsTimes(guess) && guess.about !== "writer" && (
            <CorrectButton correcting={{ file, about: guess.about }} label={`Correct the ${guess.about}`}>
              Correct
            </CorrectButton>
          )}
        </li>
      ))}
    </ul>
  );
}
