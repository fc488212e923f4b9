import type { ComponentProps, MouseEvent, ReactNode } from "react";
import styles from "./button.module.css";
import { classNames } from "./class-names.ts";
import { Tooltip } from "./tooltip.tsx";

interface ButtonProps extends ComponentProps<"button"> {
  /** `quiet` has no border, for toolbars; `link` reads as a link inside text. */
  variant?: "default" | "primary" | "danger" | "quiet" | "link";
}

export function Button({ variant = "default", className, onClick, ...rest }: ButtonProps): ReactNode {
  function click(event: MouseEvent<HTMLButtonElement>): void {
    // These make or delete something, and the first click of a double click may have finished before the second.
    if (event.detail > 1 && (variant === "primary" || variant === "danger")) event.preventDefault();
    else onClick?.(event);
  }
  return (
    <button
      type="button"
      className={classNames(styles.button, className)}
      data-variant={variant}
      onClick={click}
      {...rest}
    />
  );
}

interface IconButtonProps extends ComponentProps<"button"> {
  /** Its accessible name, and its tooltip. */
  label: string;
  shortcut?: string;
}

export function IconButton({ label, shortcut, className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Tooltip text={label} shortcut={shortcut}>
      <Button variant="quiet" aria-label={label} className={classNames(styles.icon, className)} {...rest} />
    </Tooltip>
  );
}
