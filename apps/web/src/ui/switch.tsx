import { Switch as Radix } from "radix-ui";
import { type ReactNode, useId } from "react";
import styles from "./switch.module.css";

interface SwitchProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  /** Says more than the label, on hover. */
  title?: string;
  children: ReactNode;
}

export function Switch({ checked, onChange, title, children }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <label className={styles.label} htmlFor={id} title={title}>
      <Radix.Root id={id} className={styles.track} checked={checked} onCheckedChange={onChange}>
        <Radix.Thumb className={styles.thumb} />
      </Radix.Root>
      {children}
    </label>
  );
}
