import type { ClusterRow } from "@klogline/parser/model/api/groups";
import { ruleStarter } from "@klogline/parser/model/rule-starter";
import { type ReactNode, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Answer } from "../../ui/panel-state.tsx";
import styles from "./groups.module.css";

export function MakeRule({ cluster }: { cluster: ClusterRow }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const read = useRead("entry", isOpen ? { entry: cluster.firstEntry } : null);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Make a rule from this cluster</Button>
      {isOpen && (
        <Dialog size="medium" title="A rule for this error" onClose={() => setOpen(false)}>
          <Answer read={read} what="an example line">
            {({ original }) => {
              const text = ruleStarter(cluster.cause, original.map((line) => line.text).join("\n"));
              return (
                <div className={styles.rule}>
                  <p>
                    Put this in your team's rules file, and give it a title that says what the error means. Check the
                    file with <code>klogline rules FILE</code>, and start klogline with <code>--rules FILE</code>.
                  </p>
                  <textarea aria-label="The rule" readOnly rows={10} value={text} />
                  <CopyButton label="Copy the rule" text={text} />
                </div>
              );
            }}
          </Answer>
        </Dialog>
      )}
    </>
  );
}
