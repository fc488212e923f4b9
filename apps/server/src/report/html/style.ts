/** The screen's colours: neutral, with colour kept for trouble. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --panel: #f4f6f8; --rule: #d9dee5; --text: #1b2129; --muted: #56616e; --link: #1558d6;
  --error: #a3162b; --warning: #b87a00; --warning-text: #7d5200; --info: #7c8794; --quiet: #cfd9e6;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #12161c; --panel: #1b212a; --rule: #2f3845; --text: #e4e8ee; --muted: #9ba6b4; --link: #6cb0ff;
    --error: #ff6f61; --warning: #ffd84d; --warning-text: #ffd84d; --info: #707c8b; --quiet: #344459;
  }
}
body {
  max-width: 1040px; margin: 0 auto; padding: 40px 20px; background: var(--page); color: var(--text);
  font: 15px/1.55 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
  print-color-adjust: exact;
}
h1 { margin: 0; font-size: 28px; line-height: 1.25; letter-spacing: -0.01em; }
h2 { margin: 40px 0 12px; padding-bottom: 6px; border-bottom: 1px solid var(--rule); font-size: 19px; }
h3 { margin: 14px 0 6px; font-size: 16px; line-height: 1.4; }
p { margin: 8px 0; }
a { color: var(--link); }
ul { margin: 8px 0; padding: 0; list-style: none; }
li { margin: 6px 0; break-inside: avoid; }
section { margin: 16px 0; padding: 4px 20px 12px; border: 1px solid var(--rule); border-radius: 8px; }
code, pre { border-radius: 5px; background: var(--panel); font: 12.5px/1.5 var(--mono); }
code { padding: 2px 6px; }
pre, .detail code { display: block; margin: 4px 0; padding: 6px 10px; white-space: pre-wrap; }
.detail { margin-bottom: 12px; font-size: 13.5px; }
footer { margin-top: 48px; color: var(--muted); font-size: 13px; }
table { width: 100%; border-collapse: collapse; font-size: 13.5px; }
th, td { padding: 6px 14px 6px 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
th, td:nth-child(n + 3) { white-space: nowrap; }
th { color: var(--muted); font-weight: 600; }
td:nth-child(-n + 2) { min-width: 140px; }
.wide { overflow-x: auto; }
.lines { white-space: pre-wrap; }
.muted { color: var(--muted); }
.verdict { margin: 20px 0; padding: 16px 20px; border-left: 4px solid var(--text); background: var(--panel); font-size: 17px; }
.badge { padding: 1px 8px; border: 1px solid; border-radius: 10px; color: var(--muted); font-size: 12.5px; font-weight: 600; white-space: nowrap; }
.badge.error { color: var(--error); }
.badge.warning { color: var(--warning-text); }
.evidence { position: relative; padding-left: 30px; }
.evidence:target code { outline: 2px solid var(--link); }
.number {
  position: absolute; top: 2px; left: 0; width: 20px; border-radius: 10px; background: var(--link); color: var(--page);
  font-size: 11px; font-weight: 700; line-height: 20px; text-align: center;
}
figure { margin: 24px 0; }
figcaption { margin-top: 6px; color: var(--muted); font-size: 13px; }
svg { display: block; width: 100%; min-width: 800px; font-size: 11px; fill: var(--text); }
svg .grid { stroke: var(--rule); }
svg .label { fill: var(--muted); }
svg .errors, svg .trouble rect { fill: var(--error); }
svg .warnings { fill: var(--warning); }
svg .others { fill: var(--info); opacity: 0.75; }
svg .quiet rect { fill: var(--quiet); }
svg .gone rect { fill: var(--panel); stroke: var(--info); stroke-width: 0.5; }
svg .trouble text, svg .pin text { fill: var(--page); font-weight: 600; }
svg .inferred { stroke: var(--text); stroke-width: 1.5; stroke-dasharray: 2 2; }
svg .silent { stroke: var(--info); stroke-dasharray: 1 4; }
svg .pin { fill: var(--link); font-size: 9.5px; text-anchor: middle; }
svg .pin line { stroke: var(--link); }
`;
