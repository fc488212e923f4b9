import { createSignal } from "../ui/signal.ts";

/** The timeUs under the pointer, be it over the timeline, a row of the log table or a piece of evidence. */
export const timeCursor = createSignal<number>();
