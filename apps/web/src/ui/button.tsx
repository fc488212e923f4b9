import type { ComponentProps, ReactNode } from "react";
import styles from "./button.module.css";
import { classNames } from "./class-names.ts";
import { Tooltip } from "./tooltip.tsx";

interface ButtonProps extends ComponentProps<"button"> {
  /** `quiet` has no border, for toolbars; `link` reads as a link inside text. */
  variant?: "default" | "primary" | "danger" | "quiet" | "link";
}

export function Button({ variant = "default", className, ...rest }: ButtonProps): ReactNode {
  return <button type="button" className={classNames(styles.button, className)} data-variant={variant} {...rest} />;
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
