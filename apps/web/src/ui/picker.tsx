import { Command } from "cmdk";
import type { ReactNode } from "react";
import styles from "./picker.module.css";

interface PickerProps {
  label: string;
  search: string;
  onSearch: (search: string) => void;
  /** Shown in place of the items, or under them. */
  footer?: ReactNode;
  /** PickerItems, already narrowed by the search. */
  children: ReactNode;
}

/** A search box over a list, for a popover. */
export function Picker({ label, search, onSearch, footer, children }: PickerProps): ReactNode {
  return (
    <Command className={styles.picker} label={label} shouldFilter={false} loop>
      <Command.Input className={styles.input} placeholder={label} value={search} onValueChange={onSearch} />
      <Command.List className={styles.list} label={label} tabIndex={0}>
        {children}
      </Command.List>
      {footer && <div className={styles.footer}>{footer}</div>}
    </Command>
  );
}

export function PickerItem(props: { value: string; onSelect: () => void; children: ReactNode }): ReactNode {
  return <Command.Item className={styles.item} {...props} />;
}
