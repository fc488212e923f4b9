import type { TimeRange } from "@klogline/parser/model/api/common";
import { Filters } from "@klogline/parser/model/api/filters";
import { isoTime } from "@klogline/parser/model/time";
import { ProblemError } from "../problem.ts";
import { parseTime } from "../query/filters/times.ts";
import type { Shift } from "../query/time-shifts.ts";
import type { Catalogue } from "../store/catalogue/catalogue.ts";
import type { NoteRecord } from "../store/catalogue/note-table.ts";
import type { Incidents } from "./incidents.ts";

/** The view's parameters that hold the start and the end of a range. */
const VIEW_RANGES = [
  ["from", "to"],
  ["zoomFrom", "zoomTo"],
  ["baselineFrom", "baselineTo"],
  ["at", "at"],
  ["objectAt", "objectAt"],
] as const;

/**
 * Notes and views keep their times as they were chosen, with the revision of that moment. This gives the times at which
 * the same entries are now. Where those have moved apart, the range widens to hold them all.
 */
export class SavedTimes {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly incidents: Incidents,
  ) {}

  /** The incident's notes, with their ranges in the current revision. */
  async notesOf(incidentId: string, notes = this.catalogue.notes.of(incidentId)): Promise<NoteRecord[]> {
    const ranged = notes.filter(({ entry }) => entry === null);
    const moved = new Map<NoteRecord, TimeRange>();
    for (const revision of new Set(ranged.map((note) => note.revision))) {
      const ranges = ranged.filter((note) => note.revision === revision);
      for (const [at, { leastUs, mostUs }] of (await this.shiftsSince(incidentId, revision, ranges, {})).entries()) {
        const note = ranges[at]!;
        moved.set(note, { fromUs: Math.max(0, note.fromUs + leastUs), toUs: Math.max(0, note.toUs + mostUs) });
      }
    }
    return notes.map((note) => ({ ...note, ...moved.get(note) }));
  }

  /** `view` is a query string. Its own `revision` parameter, if it has one, overrides the argument. */
  async view(incidentId: string, view: string, revision: number): Promise<string> {
    const parameters = new URLSearchParams(view);
    const chosenIn = Number(parameters.get("revision") || revision);
    const current = this.catalogue.incidents.get(incidentId)?.revision ?? 0;
    try {
      const hasMoved = await this.moveView(incidentId, parameters, chosenIn);
      if (parameters.has("revision")) parameters.set("revision", String(current));
      return hasMoved || (parameters.has("revision") && chosenIn !== current) ? parameters.toString() : view;
    } catch (error) {
      // A view with a damaged time or filter stays as it is, and the screen says what does not apply.
      if (error instanceof ProblemError && error.statusCode < 500) return view;
      throw error;
    }
  }

  private async moveView(incidentId: string, parameters: URLSearchParams, revision: number): Promise<boolean> {
    const timeUsOf = (name: string, openUs: number): number =>
      parameters.get(name) ? parseTime(name, parameters.get(name)!, null) : openUs;
    const given = VIEW_RANGES.filter((names) => names.some((name) => parameters.get(name)));
    const ranges = given.map(([from, to]) => ({
      fromUs: timeUsOf(from, Number.NEGATIVE_INFINITY),
      toUs: timeUsOf(to, Number.POSITIVE_INFINITY),
    }));
    const shifts = await this.shiftsSince(incidentId, revision, ranges, filtersOf(parameters));
    const move = (name: string, timeUs: number): void => {
      if (Number.isFinite(timeUs)) parameters.set(name, isoTime(Math.max(0, timeUs)) ?? String(timeUs));
    };
    for (const [at, { leastUs, mostUs }] of shifts.entries()) {
      move(given[at]![1], ranges[at]!.toUs + mostUs);
      move(given[at]![0], ranges[at]!.fromUs + leastUs);
    }
    return shifts.some(({ leastUs, mostUs }) => leastUs !== 0 || mostUs !== 0);
  }

  /** Empty if the revision is the current one. */
  private async shiftsSince(
    incidentId: string,
    revision: number,
    ranges: TimeRange[],
    query: Filters,
  ): Promise<Shift[]> {
    const samples = ranges.length > 0 && this.catalogue.timeSamples.from(incidentId, revision);
    return samples
      ? JSON.parse(await this.incidents.ask(incidentId, { kind: "time-shifts", samples, ranges, query }))
      : [];
  }
}

/** On the screen, `related` is on unless it is turned off. */
function filtersOf(parameters: URLSearchParams): Filters {
  const given = [...parameters.keys()].map((name) => {
    const values = parameters.getAll(name);
    return [name, values.length === 1 ? values[0] : values];
  });
  return Filters.safeParse({ related: "true", ...Object.fromEntries(given) }).data ?? {};
}
