import { Tooltip as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import styles from "./floating.module.css";

export const TooltipProvider = Radix.Provider;

interface TooltipProps {
  text: ReactNode;
  shortcut?: string;
  children: ReactElement;
}

export function Tooltip({ text, shortcut, children }: TooltipProps): ReactNode {
  return (
    <Radix.Root disableHoverableContent>
      {/* Focus that a closing menu hands back would otherwise open the tooltip under the pointer. */}
      <Radix.Trigger asChild onFocus={(event) => event.target.matches(":focus-visible") || event.preventDefault()}>
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className={styles.tooltip} sideOffset={5} collisionPadding={8}>
          {text} {shortcut && <kbd>{shortcut}</kbd>}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
