import { navigate } from "wouter/use-browser-location";

/** A pause of this length ends a gesture. */
const GESTURE_PAUSE_MS = 1500;
/** Browsers limit how often the history may be written. */
const SCROLL_REST_MS = 100;

/** What the browser keeps beside each URL, for Back, Forward and reload. */
interface HistoryEntry {
  gesture?: string;
  atMs?: number;
  /** The id of the entry in the log table's top row. */
  topEntry?: string;
}

export interface StepOptions {
  /** Changes that follow each other under one name, as in zooming or typing, are one step for Back. */
  gesture?: string;
  /** The change is no step of its own. */
  replace?: boolean;
}

/** How the user came to the present view. "return" is by a link, a reload, Back or Forward. */
type Arrival = "return" | "gesture" | "step";

let lastArrival: Arrival = "return";
let unsaved: { topEntry: string; timer: ReturnType<typeof setTimeout> } | undefined;

addEventListener("popstate", () => {
  lastArrival = "return";
  takeUnsaved();
});

function current(): HistoryEntry {
  return history.state ?? {};
}

function takeUnsaved(): string | undefined {
  const taken = unsaved;
  clearTimeout(taken?.timer);
  unsaved = undefined;
  return taken?.topEntry;
}

function save(): void {
  const topEntry = takeUnsaved();
  if (topEntry !== undefined) history.replaceState({ ...current(), topEntry }, "");
}

export function arrival(): Arrival {
  return lastArrival;
}

export function savedTopEntry(): string | undefined {
  return current().topEntry;
}

export function saveTopEntry(topEntry: string): void {
  takeUnsaved();
  unsaved = { topEntry, timer: setTimeout(save, SCROLL_REST_MS) };
}

/** Goes to a query string. With `keepsPlace`, the log table's place goes along. */
export function recordStep(search: string, { gesture, replace = false }: StepOptions, keepsPlace: boolean): void {
  const last = current();
  const continues = gesture !== undefined && last.gesture === gesture && Date.now() - last.atMs! < GESTURE_PAUSE_MS;
  if (!continues) save();
  if (!replace) lastArrival = gesture === undefined ? "step" : "gesture";
  const state = replace ? current() : { gesture, atMs: Date.now(), topEntry: keepsPlace ? savedTopEntry() : undefined };
  navigate(`${location.pathname}?${search}`, { replace: replace || continues, state });
}
