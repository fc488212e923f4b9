import type { SeenBefore } from "@klogline/parser/model/api/expected";
import type { Catalogue } from "../store/catalogue/catalogue.ts";
import type { IncidentRecord } from "../store/catalogue/incident-table.ts";

const LISTED_INCIDENTS = 5;

/** Looks across this server's incidents. It reads only the catalogue, and no share reaches it. */
export class History {
  constructor(private readonly catalogue: Catalogue) {}

  /** The incidents that hold every word, in any case, in their title, verdict, root cause or notes. Newest first. */
  search(text: string): IncidentRecord[] {
    const words = text.toLowerCase().match(/\S+/g);
    if (!words) return this.owned();
    return this.owned().filter((record) => {
      const { title, summary } = record;
      const known = [title, summary?.verdict, summary?.rootCause, ...this.notesOf(record)].join("\n").toLowerCase();
      return words.every((word) => known.includes(word));
    });
  }

  seenBefore(incident: IncidentRecord): SeenBefore[] {
    const earlier = this.owned().filter(({ createdAt }) => createdAt < incident.createdAt);
    return (incident.summary?.signatures ?? []).flatMap(({ finding, signature }) => {
      const alike = earlier.flatMap((record) => {
        const same = record.summary?.signatures?.find((each) => each.signature === signature);
        return same ? { record, finding: same.finding } : [];
      });
      const incidents = alike.slice(0, LISTED_INCIDENTS).map(({ record, finding: there }) => {
        const { id, title, createdAt } = record;
        return { id, title, createdAt, finding: there, notes: this.notesOf(record) };
      });
      return alike.length > 0 ? { finding, total: alike.length, incidents } : [];
    });
  }

  private owned(): IncidentRecord[] {
    return this.catalogue.incidents.all().filter(({ ownerShareId }) => ownerShareId === null);
  }

  private notesOf({ id }: IncidentRecord): string[] {
    return this.catalogue.notes.of(id).flatMap(({ text }) => text.trim() || []);
  }
}
