import { Popover as Radix } from "radix-ui";
import { type ReactElement, type ReactNode, useState } from "react";
import styles from "./floating.module.css";

interface PopoverProps {
  label: string;
  trigger: ReactElement;
  align?: "start" | "end";
  /** Rendered only while it is open. */
  children: (close: () => void) => ReactNode;
}

export function Popover({ label, trigger, align = "start", children }: PopoverProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Radix.Root open={open} onOpenChange={setOpen}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className={styles.popover} aria-label={label} align={align} sideOffset={4} collisionPadding={8}>
          {open && children(() => setOpen(false))}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
