import type { ReactNode } from "react";
import styles from "./section.module.css";

/** A titled part of a side panel. `tools` stand at the end of the title's line. */
export function Section({
  title,
  tools,
  children,
}: {
  title: string;
  tools?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={styles.section}>
      <div className={styles.head}>
        <h3>{title}</h3>
        {tools}
      </div>
      {children}
    </section>
  );
}
