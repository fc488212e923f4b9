import { Monitor, Moon, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./button.tsx";
import { Menu, MenuChoices } from "./menu.tsx";
import { setTheme, THEMES, useTheme } from "./theme.ts";

const ICONS = { system: <Monitor />, light: <Sun />, dark: <Moon /> };
const LABELS = { system: "System", light: "Light", dark: "Dark" };

export function ThemeMenu(): ReactNode {
  const theme = useTheme();
  return (
    <Menu trigger={<IconButton label="Theme">{ICONS[theme]}</IconButton>}>
      <MenuChoices
        value={theme}
        onChange={setTheme}
        choices={THEMES.map((value) => ({ value, label: LABELS[value] }))}
      />
    </Menu>
  );
}
