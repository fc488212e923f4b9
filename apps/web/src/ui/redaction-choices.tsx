import type { RedactionCategory, RedactionOptions, RedactionPreview } from "@klogline/parser/model/api/shares";
import type { ReactNode } from "react";
import { useState } from "react";
import { useRedactionPreview } from "../api/redaction.ts";
import { Button } from "./button.tsx";
import { formatCount } from "./counts.ts";
import { Field, Hint } from "./form.tsx";
import { cutMiddle } from "./names.ts";
import { Notice } from "./notice.tsx";
import styles from "./redaction-choices.module.css";
import { Switch } from "./switch.tsx";
import { useTypedText } from "./use-typed-text.ts";

const LABELS: Record<RedactionCategory, string> = {
  credentials: "Credentials",
  emails: "Email addresses",
  ips: "IP addresses",
  nodes: "Node names",
  namespaces: "Namespaces",
  workloads: "Workload names",
  pods: "Pod names",
  users: "User names",
};
const [SHORTEST_TERM, LONGEST_TERM] = [2, 200];
const EXAMPLE_CHARS = 64;

export interface Redaction {
  on: boolean;
  keep: RedactionCategory[];
  /** As typed. */
  terms: string;
}

export const NO_REDACTION: Redaction = { on: false, keep: [], terms: "" };

function termsOf(typed: string): string[] {
  return [...new Set(typed.split(/[,\n]/).map((term) => term.trim()))].filter(Boolean);
}

/** Null if it is off. A term that the server would refuse is passed on, so that none is dropped unnoticed. */
export function redactionOptions({ on, keep, terms }: Redaction): RedactionOptions | null {
  return on ? { keep, terms: termsOf(terms) } : null;
}

function isUsable(term: string): boolean {
  return term.length >= SHORTEST_TERM && term.length <= LONGEST_TERM;
}

export function isComplete({ on, terms }: Redaction): boolean {
  return !on || termsOf(terms).every(isUsable);
}

export interface RedactionProps {
  redaction: Redaction;
  onRedaction: (redaction: Redaction) => void;
}

export function RedactionChoices({ redaction, onRedaction }: RedactionProps): ReactNode {
  return (
    <>
      <Switch checked={redaction.on} onChange={(on) => onRedaction({ ...redaction, on })}>
        Redact credentials, addresses and names
      </Switch>
      {redaction.on && <Choices redaction={redaction} onRedaction={onRedaction} />}
    </>
  );
}

function Choices({ redaction, onRedaction }: RedactionProps): ReactNode {
  const { keep, terms } = redaction;
  // The choices hold each keystroke at once; only the preview waits for a pause.
  const [previewed, setPreviewed] = useState(terms);
  const [, follow] = useTypedText(previewed, setPreviewed);
  const { data, error, isFetching, refetch } = useRedactionPreview({
    keep,
    terms: termsOf(previewed).filter(isUsable),
  });
  const found = (name: string): Found | undefined =>
    data && (data.categories.find(({ category }) => category === name) ?? { replacements: 0, examples: [] });

  function type(text: string): void {
    onRedaction({ ...redaction, terms: text });
    follow(text);
  }

  return (
    <>
      <Notice tone="warning">
        Redaction is best effort: it can miss a secret or a name in a form that it does not know. Read the result before
        you pass it on.
      </Notice>
      <ul className={styles.categories} aria-label="What is redacted" aria-busy={isFetching}>
        {(Object.keys(LABELS) as RedactionCategory[]).map((category) => (
          <li key={category} className={styles.category}>
            <label>
              <input
                type="checkbox"
                checked={!keep.includes(category)}
                onChange={({ target }) =>
                  onRedaction({
                    ...redaction,
                    keep: target.checked ? keep.filter((other) => other !== category) : [...keep, category],
                  })
                }
              />
              {LABELS[category]}
            </label>
            {keep.includes(category) ? (
              <span className={styles.count}>kept</span>
            ) : (
              <Replacements found={found(category)} />
            )}
          </li>
        ))}
        {terms.trim() !== "" && (
          <li className={styles.category}>
            <span>Your terms</span>
            <Replacements found={found("terms")} />
          </li>
        )}
      </ul>
      {data?.partial && <Hint>The counts come from a part of this large incident. All of it will be redacted.</Hint>}
      {error && (
        <Notice tone="error">
          Could not load the preview. {error.message}{" "}
          <Button variant="link" onClick={() => refetch()}>
            Retry
          </Button>
        </Notice>
      )}
      <Field
        label="Your own terms"
        hint="Such as a company or a customer. Put commas or new lines between them; case does not matter."
        problem={isComplete(redaction) ? undefined : `A term needs ${SHORTEST_TERM} to ${LONGEST_TERM} characters.`}
      >
        {(control) => (
          <textarea
            {...control}
            rows={1}
            spellCheck={false}
            value={terms}
            onChange={(event) => type(event.target.value)}
          />
        )}
      </Field>
    </>
  );
}

type Found = Omit<RedactionPreview["categories"][number], "category">;

function Replacements({ found }: { found: Found | undefined }): ReactNode {
  if (!found) return <span className={styles.count}>…</span>;
  const [first, ...others] = found.examples.map(({ before, after }) => (
    <code key={before}>
      <del>{cutMiddle(before, EXAMPLE_CHARS)}</del> → <ins>{cutMiddle(after, EXAMPLE_CHARS)}</ins>
    </code>
  ));
  return (
    <>
      <span className={styles.count}>{formatCount(found.replacements)} found</span>
      {others.length === 0 ? (
        <span className={styles.only}>{first}</span>
      ) : (
        <details>
          <summary>{first}</summary>
          <ul>
            {others.map((example) => (
              <li key={example.key}>{example}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
