import { Check, Copy, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { IconButton } from "./button.tsx";

const OUTCOME_SHOWN_MS = 2000;

export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [outcome, setOutcome] = useState<"copied" | "refused" | null>(null);
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(null), OUTCOME_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      // Browsers have no clipboard for a page served over plain HTTP from another machine.
      setOutcome("refused");
    }
  }

  const shown = {
    idle: { label, icon: <Copy /> },
    copied: { label: "Copied", icon: <Check /> },
    refused: { label: "The browser refused. Select the text and copy it", icon: <X /> },
  }[outcome ?? "idle"];
  return (
    <IconButton label={shown.label} onClick={copy}>
      {shown.icon}
    </IconButton>
  );
}
