import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "./button.tsx";
import styles from "./dialog.module.css";

interface DialogProps {
  title: string;
  description?: ReactNode;
  /** `full` also has a fixed height, and leaves padding and scrolling to its content. */
  size?: "small" | "medium" | "full";
  /** The user has entered something, so a click outside does not close it. */
  holdsInput?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. Focus starts on the element marked `data-autofocus`, if there is one. */
export function Dialog({
  title,
  description,
  size = "small",
  holdsInput = false,
  onClose,
  children,
}: DialogProps): ReactNode {
  const content = useRef<HTMLDivElement>(null);
  const [opener] = useState(document.activeElement);

  function takeFocus(event: Event): void {
    event.preventDefault();
    (content.current?.querySelector<HTMLElement>("[data-autofocus]") ?? content.current)?.focus();
  }

  function returnFocus(event: Event): void {
    event.preventDefault();
    if (opener instanceof HTMLElement) opener.focus();
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        {/* Radix's own overlay injects a style element, which the content security policy refuses. */}
        <div className={styles.overlay} />
      </Radix.Portal>
      <Radix.Portal>
        <Radix.Content
          ref={content}
          className={styles.dialog}
          data-size={size}
          onInteractOutside={(event) => holdsInput && event.preventDefault()}
          onOpenAutoFocus={takeFocus}
          onCloseAutoFocus={returnFocus}
          {...(!description && { "aria-describedby": undefined })}
        >
          <div className={styles.header}>
            <Radix.Title className={styles.title}>{title}</Radix.Title>
            <Button variant="quiet" aria-label="Close" onClick={onClose}>
              <X />
            </Button>
          </div>
          {description && <Radix.Description className={styles.description}>{description}</Radix.Description>}
          <div className={styles.body}>{children}</div>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
