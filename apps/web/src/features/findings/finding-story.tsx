import type { FindingView, NextStep } from "@klogline/parser/model/api/findings";
import { timeBaseOf } from "@klogline/parser/model/time";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { formatCount } from "../../ui/counts.ts";
import { EvidenceNumber } from "../../ui/evidence-number.tsx";
import { Section } from "../../ui/section.tsx";
import { formatDate, formatTime } from "../../ui/time-format.ts";
import { FindingLinks, ResourceButton } from "../../view-state/links.tsx";
import { showEntry } from "../../view-state/steps.ts";
import { timeCursor } from "../../view-state/time-cursor.ts";
import { useView } from "../../view-state/use-view.tsx";
import { MarkExpected } from "./expected.tsx";
import { FindingCause } from "./finding-cause.tsx";
import styles from "./findings.module.css";
import { LastLines } from "./last-lines.tsx";
import { SeenBefore } from "./seen-before.tsx";

const RESOURCES_AT_FIRST = 4;

export function FindingStory({ finding }: { finding: FindingView }): ReactNode {
  return (
    <div className={styles.story}>
      <FindingCause finding={finding} />
      {finding.evidence.length > 0 && <Evidence finding={finding} />}
      {finding.lastLines.length > 0 && <LastLines lines={finding.lastLines} />}
      {finding.runbook && (
        <a href={finding.runbook} target="_blank" rel="noreferrer">
          Runbook
        </a>
      )}
      <SeenBefore findingId={finding.id} />
      <Resources finding={finding} />
      <FindingLinks title="What led to it" ids={finding.causes} />
      <FindingLinks title="What it led to" ids={finding.effects} />
      {finding.unknowns.length > 0 && (
        <Section title="What the logs do not show">
          {finding.unknowns.map((unknown) => (
            <p key={unknown}>{unknown}</p>
          ))}
        </Section>
      )}
      {finding.nextSteps.length > 0 && <NextSteps steps={finding.nextSteps} />}
      <MarkExpected finding={finding} />
    </div>
  );
}

function Evidence({ finding }: { finding: FindingView }): ReactNode {
  const { view, update } = useView();
  // The card has the finding's date, and evidence may be older than the finding.
  const timesUs = [finding.fromUs, finding.toUs, ...finding.evidence.map(({ timeUs }) => timeUs)];
  const date = new Set(timesUs.map((timeUs) => formatDate(timeUs, view.zone)).filter(Boolean)).size > 1;
  return (
    <ol className={styles.evidence} aria-label="Evidence">
      {finding.evidence.map(({ entry, caption, inferred, timeUs, file, line, message }, index) => (
        <li key={`${entry} ${caption}`}>
          <button
            type="button"
            aria-current={view.entry === entry}
            title={`${file}, line ${line}\n${message.slice(0, 400)}`}
            onClick={() => update(showEntry(entry))}
            onPointerEnter={() => timeCursor.set(timeUs)}
            onPointerLeave={() => timeCursor.set(null)}
          >
            <EvidenceNumber number={index + 1} inferred={inferred} />
            <span>
              {timeBaseOf(timeUs) !== "untimed" && <time>{formatTime(timeUs, view.zone, { date })}</time>} {caption}{" "}
              {inferred && <em>(inferred)</em>}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Resources({ finding: { links, resourceCount } }: { finding: FindingView }): ReactNode {
  const [all, setAll] = useState(false);
  if (links.length === 0) return null;
  const listed = all || links.length === RESOURCES_AT_FIRST + 1 ? links : links.slice(0, RESOURCES_AT_FIRST);
  const rest = `and ${formatCount(resourceCount - listed.length)} more`;
  return (
    <Section title="Resources">
      <div className={styles.resources}>
        {listed.map((link) => (
          <ResourceButton key={link.id} resource={link} />
        ))}
        {listed.length < links.length ? (
          <Button variant="link" onClick={() => setAll(true)}>
            {rest}
          </Button>
        ) : (
          resourceCount > listed.length && rest
        )}
      </div>
    </Section>
  );
}

/** Folded, so that the other findings stay in sight. */
function NextSteps({ steps }: { steps: NextStep[] }): ReactNode {
  return (
    <details className={styles.steps}>
      <summary>What to run next ({steps.length})</summary>
      {steps.map(({ purpose, command }) => (
        <div key={command}>
          <p>{purpose}</p>
          <div className={styles.command}>
            <code>
              {/* Each word is a box, so that a line never breaks at the dashes of a flag. */}
              {[...command.matchAll(/\S+\s*/g)].map(({ 0: word, index }) => (
                <span key={index}>{word}</span>
              ))}
            </code>
            <CopyButton label="Copy the command" text={command} />
          </div>
        </div>
      ))}
    </details>
  );
}
