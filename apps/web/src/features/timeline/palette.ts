const TOKENS = [
  "page",
  "text",
  "muted",
  "accent",
  "calm",
  "border-strong",
  "info-mark",
  "error",
  "on-solid",
  "warning-wash",
  "warning-mark",
] as const;

export type Palette = Record<(typeof TOKENS)[number], string> & { font: string };

const palettes = new Map<boolean, Palette>();

/** The theme's colours for a canvas, which cannot read CSS variables itself. `dark` must be the theme in force. */
export function paletteOf(dark: boolean): Palette {
  const known = palettes.get(dark);
  if (known) return known;
  const probe = document.body.appendChild(document.createElement("span"));
  const colours = TOKENS.map((token) => {
    probe.style.color = `var(--${token})`;
    return [token, getComputedStyle(probe).color];
  });
  const palette = { ...Object.fromEntries(colours), font: getComputedStyle(probe).fontFamily } as Palette;
  probe.remove();
  palettes.set(dark, palette);
  return palette;
}
