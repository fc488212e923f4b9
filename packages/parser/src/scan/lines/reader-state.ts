import type { Heading } from "../documents/types.ts";
import { Stamp } from "../timestamps.ts";
import type { DateMarker } from "./markers.ts";

/**
 * Everything that one line can mean for lines far below it. A reader of a range starts from the state in which the
 * range before it ended, so anything that is remembered for more than REACH lines must be kept here, as plain data.
 */
export function stateAtFileStart() {
  return {
    heading: undefined as Heading | undefined,
    /** The section is part of a tool's dump, so a line that looks like a prompt is only a program's output. */
    captured: undefined as boolean | undefined,
    /** The headings start with minikube's "* ", and so may any line under them. */
    starred: false,
    /** The lines stand in the frame of k9s. */
    framed: false,
    /** Inside a Markdown code block. */
    fenced: false,
    hasFences: false,
    /** The heading is a command such as `kubectl logs`. */
    underLogsCommand: false,
    /** That command has printed a line with no header. */
    hasOutput: false,
    /** Someone has begun to write under the command's output. */
    inProse: false,
    knownPrefixes: new Set<string>(),
    lastKernelTime: { ...new Stamp() },
    /** By node: the journal's id of its current boot. */
    bootIds: new Map<string | undefined, string>(),
    /** Waits for the next entry that lacks a year. */
    dateMarker: undefined as DateMarker | undefined,
  };
}

export type ReaderState = ReturnType<typeof stateAtFileStart>;
