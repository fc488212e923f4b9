import { CircleHelp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useShortcut } from "../../ui/use-shortcut.ts";
import styles from "./help.module.css";

const TOPICS: Record<string, [keys: string[], action: string][]> = {
  Logs: [
    [["/"], "Search"],
    [["j", "k"], "Next, previous row"],
    [["↓", "↑"], "Next, previous row"],
    [["PgDn", "PgUp"], "Next, previous page"],
    [["Home", "End"], "First, last row"],
    [["e", "E"], "Next, previous failure"],
    [["c"], "Show the entry's context"],
    [["p"], "Pin the entry"],
  ],
  Timeline: [
    [["w", "s"], "Zoom in, out"],
    [["a", "d"], "Pan left, right"],
    [["f"], "Fit the selection"],
    [["0"], "Show the whole range"],
    [["Drag"], "Select a range, and filter by it"],
    [["Shift", "drag"], "Pan"],
    [["Ctrl or ⌘", "wheel"], "Zoom at the pointer"],
    [["Click"], "Go to that mark or time in the logs"],
  ],
  "On a lane's name": [
    [["↓", "↑"], "Next, previous lane"],
    [["→", "←"], "Next, previous mark or change of state"],
    [["Enter"], "Open the resource's panel"],
  ],
  Anywhere: [
    [["?"], "This help"],
    [["Esc"], "Close the details; then clear the range"],
    [["Back"], "Undo the last step"],
  ],
};

export function Help(): ReactNode {
  const [open, setOpen] = useState(false);
  useShortcut("?", () => setOpen(true));
  return (
    <>
      <IconButton label="Keys and gestures" shortcut="?" onClick={() => setOpen(true)}>
        <CircleHelp />
      </IconButton>
      {open && (
        <Dialog title="Keys and gestures" size="medium" onClose={() => setOpen(false)}>
          <div className={styles.topics}>
            {Object.entries(TOPICS).map(([topic, rows]) => (
              <section key={topic}>
                <h3>{topic}</h3>
                <dl>
                  {rows.map(([keys, action]) => (
                    <div key={keys.join()} className={styles.row}>
                      <dt>
                        {keys.map((key) => (
                          <kbd key={key}>{key}</kbd>
                        ))}
                      </dt>
                      <dd>{action}</dd>
                    </div>
                  ))}
                </dl>
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
