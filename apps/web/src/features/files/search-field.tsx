import type { ReactNode } from "react";
import { useTypedText } from "../../ui/use-typed-text.ts";

interface SearchFieldProps {
  label: string;
  value: string;
  /** Called when the typing pauses. */
  onChange: (value: string) => void;
}

export function SearchField({ label, value, onChange }: SearchFieldProps): ReactNode {
  const [text, setText] = useTypedText(value, onChange);
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      spellCheck={false}
      data-autofocus
      value={text}
      onChange={(event) => setText(event.target.value)}
    />
  );
}
