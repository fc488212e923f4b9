import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Popover } from "../../ui/popover.tsx";
import styles from "./legend.module.css";

const GROUPS = {
  States: {
    calm: "Working: ready, running, attached, mounted",
    changing: "Changing: pending, attaching, terminating",
    trouble: "Failing: not ready, crash looping, stuck",
    gone: "Gone: deleted, detached",
    unknown: "Unknown: the logs do not say",
    observed: "An edge that a line states",
    inferred: "An edge that is inferred",
  },
  Marks: {
    entries: "Entries",
    failing: "Failing entries",
    background: "Steady errors with no failing state",
    milestone: "A restart or reboot",
    change: "A change to the object",
    blamed: "The change behind a finding",
  },
  Histogram: { errors: "Errors, on the baseline", warnings: "Warnings, above them", others: "Other entries, on top" },
};

export function Legend(): ReactNode {
  return (
    <Popover label="Legend" align="end" trigger={<Button variant="quiet">Legend</Button>}>
      {() => (
        <div className={styles.legend}>
          {Object.entries(GROUPS).map(([title, keys]) => (
            <section key={title}>
              <h3>{title}</h3>
              {Object.entries(keys).map(([key, meaning]) => (
                <p key={key}>
                  <i data-key={key} /> {meaning}
                </p>
              ))}
            </section>
          ))}
        </div>
      )}
    </Popover>
  );
}
