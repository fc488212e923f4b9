import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";
import styles from "./tabs.module.css";

export interface Tab<Id extends string> {
  id: Id;
  label: string;
  /** A count, shown after the label. */
  badge?: ReactNode;
  /** Controls at the end of the tab bar, while this tab is chosen. */
  tools?: ReactNode;
  content: ReactNode;
}

interface TabsProps<Id extends string> {
  label: string;
  tabs: Tab<Id>[];
  value: Id;
  onChange: (id: Id) => void;
}

/** Fills its parent's height. A tab's content is a flex column. */
export function Tabs<Id extends string>({ label, tabs, value, onChange }: TabsProps<Id>): ReactNode {
  return (
    <Radix.Root className={styles.tabs} value={value} onValueChange={(id) => onChange(id as Id)}>
      <div className={styles.bar}>
        <Radix.List className={styles.list} aria-label={label}>
          {tabs.map((tab) => (
            <Radix.Trigger key={tab.id} className={styles.tab} value={tab.id}>
              {tab.label} <span className={styles.badge}>{tab.badge}</span>
            </Radix.Trigger>
          ))}
        </Radix.List>
        <div className={styles.tools}>{tabs.find((tab) => tab.id === value)?.tools}</div>
      </div>
      {tabs.map((tab) => (
        <Radix.Content key={tab.id} className={styles.content} value={tab.id} tabIndex={-1}>
          {tab.content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
