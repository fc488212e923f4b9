import { type ReactNode, useId } from "react";
import { classNames } from "./class-names.ts";
import styles from "./form.module.css";
import { Notice } from "./notice.tsx";

/** A column of fields or paragraphs. */
export function Stack({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.stack}>{children}</div>;
}

/** The end of a Stack in a dialog, which stays in sight when the dialog scrolls. */
export function StackFooter({ children }: { children: ReactNode }): ReactNode {
  return <div className={classNames(styles.stack, styles.footer)}>{children}</div>;
}

export function Form({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }): ReactNode {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

interface FieldProps {
  label: string;
  hint?: string;
  /** Shown in place of the hint. */
  problem?: string;
  /** Spread the attributes onto the control. */
  children: (control: { id: string; "aria-describedby": string; "aria-invalid": boolean }) => ReactNode;
}

export function Field({ label, hint, problem, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": `${id}-hint`, "aria-invalid": problem !== undefined })}
      <p id={`${id}-hint`} className={problem ? styles.problem : styles.hint} role={problem && "alert"}>
        {problem ?? hint}
      </p>
    </div>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.hint}>{children}</p>;
}

/** Why an action failed, or nothing. */
export function Refusal({ error }: { error: Error | null }): ReactNode {
  return error && <Notice tone="error">{error.message}</Notice>;
}

/** `share` runs from 0 to 1. */
export function ProgressBar({ label, share }: { label: string; share: number }): ReactNode {
  return <progress className={styles.progress} aria-label={label} value={share} />;
}
