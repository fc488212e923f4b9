import { Check } from "lucide-react";
import { DropdownMenu as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import styles from "./floating.module.css";

export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }): ReactNode {
  return (
    // A modal menu injects a style element, which the content security policy refuses.
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className={styles.menu} align="end" sideOffset={4} collisionPadding={8}>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function MenuSeparator(): ReactNode {
  return <Radix.Separator className={styles.separator} />;
}

function Tick(): ReactNode {
  return (
    <span className={styles.tick}>
      <Radix.ItemIndicator asChild>
        <Check />
      </Radix.ItemIndicator>
    </span>
  );
}

interface MenuCheckboxProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

/** Leaves the menu open, so that several can be changed. */
export function MenuCheckbox({ checked, onChange, children }: MenuCheckboxProps): ReactNode {
  return (
    <Radix.CheckboxItem
      className={styles.item}
      checked={checked}
      onCheckedChange={onChange}
      onSelect={(event) => event.preventDefault()}
    >
      <Tick />
      {children}
    </Radix.CheckboxItem>
  );
}

interface MenuChoicesProps<Value extends string> {
  value: Value;
  choices: { value: Value; label: string }[];
  onChange: (value: Value) => void;
}

export function MenuChoices<Value extends string>({ value, choices, onChange }: MenuChoicesProps<Value>): ReactNode {
  return (
    <Radix.RadioGroup value={value}>
      {choices.map((choice) => (
        <Radix.RadioItem
          key={choice.value}
          className={styles.item}
          value={choice.value}
          onSelect={() => onChange(choice.value)}
        >
          <Tick />
          {choice.label}
        </Radix.RadioItem>
      ))}
    </Radix.RadioGroup>
  );
}
