import type { Incident } from "@klogline/parser/model/api/incidents";
import type { Share, ShareInput } from "@klogline/parser/model/api/shares";
import { ProblemError } from "../problem.ts";
import type { Catalogue } from "../store/catalogue/catalogue.ts";
import type { IncidentRecord } from "../store/catalogue/incident-table.ts";
import { isExpired, type ShareRecord } from "../store/catalogue/share-table.ts";
import type { Incidents } from "./incidents.ts";
import type { Redactions } from "./redactions.ts";
import type { SavedTimes } from "./saved-times.ts";

/** What a link opens. */
export interface Shared {
  share: ShareRecord;
  incident: IncidentRecord;
}

const MAX_VIEW_LENGTH = 20_000;

export class Shares {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly incidents: Incidents,
    private readonly redactions: Redactions,
    private readonly savedTimes: SavedTimes,
  ) {}

  list(incidentId: string, origin: string): Share[] {
    return this.catalogue.shares.of(incidentId).map((record) => shareOf(record, origin));
  }

  /** A redacted share is made once its copy is ready, and not at all if it is abandoned before. */
  async create(incidentId: string, input: ShareInput, origin: string, abandoned: AbortSignal): Promise<Share> {
    const expiresAt = input.expiresAt ? new Date(input.expiresAt).toISOString() : null;
    const { revision } = this.incidents.find(incidentId);
    const baselineId = input.baseline ?? null;
    if (baselineId !== null && input.redact) {
      throw new ProblemError(400, "invalid-request", "A redacted link cannot show another incident as its baseline.");
    }
    const share = {
      incidentId,
      expiresAt,
      view: await this.savedTimes.view(incidentId, withBaseline(viewOf(input.view ?? ""), baselineId), revision),
      revision,
      notes: input.notes ?? false,
      redacted: false,
      baselineId,
    };
    // Looked up again, since it may have been deleted meanwhile.
    this.incidents.find(incidentId);
    if (baselineId !== null) this.incidents.findBaseline(baselineId);
    if (!input.redact) return shareOf(this.catalogue.shares.add(share), origin);
    const options = input.redact === true ? {} : input.redact;
    const { lostSearches, ...record } = await this.redactions.share({ incidentId, options, abandoned }, share);
    return { ...shareOf(record, origin), lostSearches };
  }

  revoke(incidentId: string, shareId: string): Promise<void> {
    return this.incidents.removing(() => {
      if (!this.catalogue.shares.revoke(incidentId, shareId)) throw unknownShare();
    });
  }

  open(token: string): Shared {
    const share = this.catalogue.shares.withToken(token);
    if (!share) throw unknownShare();
    if (share.revoked) throw new ProblemError(410, "share-revoked", "This link was revoked. Ask for a new one.");
    if (isExpired(share)) throw new ProblemError(410, "share-expired", "This link has expired. Ask for a new one.");
    const { incidents } = this.catalogue;
    const incident = share.redacted ? incidents.ownedBy(share.id) : incidents.get(share.incidentId);
    if (!incident) throw unknownShare();
    return { share, incident };
  }

  /** Every other id gets one answer, whether or not an incident has it. */
  baselineOf({ baselineId }: ShareRecord, id: string): IncidentRecord {
    if (id === baselineId) return this.incidents.findBaseline(id);
    throw new ProblemError(403, "baseline-not-shared", "This link does not include that baseline, or it was deleted.");
  }

  /** The incident without what is the owner's business: other links, and errors that may name the server's paths. */
  async describe({ share, incident }: Shared): Promise<Incident> {
    const { expiresAt, redacted, notes } = share;
    const view = await this.savedTimes.view(incident.id, share.view, share.revision);
    const described = this.incidents.describe(incident);
    const error = described.status === "failed" ? "The import failed." : null;
    return { ...described, error, failedUploads: [], activeShares: 0, share: { view, expiresAt, redacted, notes } };
  }
}

export function shareUrl(origin: string, token: string): string {
  return `${origin}/s/${token}`;
}

function unknownShare(): ProblemError {
  return new ProblemError(404, "share-unknown", "There is no such link. It may be cut short, or its incident deleted.");
}

function shareOf(record: ShareRecord, origin: string): Share {
  const { id, token, createdAt, expiresAt, redacted, notes, baselineId: baseline } = record;
  return {
    id,
    token,
    url: shareUrl(origin, token),
    createdAt,
    expiresAt,
    expired: isExpired(record),
    redacted,
    notes,
    baseline,
  };
}

/** A link's view names another incident only if the link includes it. */
function withBaseline(view: string, baselineId: string | null): string {
  const parameters = new URLSearchParams(view);
  if (baselineId === null && !parameters.has("baseline")) return view;
  if (baselineId === null) parameters.delete("baseline");
  else parameters.set("baseline", baselineId);
  return parameters.toString();
}

/** A query string without its "?". */
function viewOf(view: NonNullable<ShareInput["view"]>): string {
  if (typeof view === "string") return view.replace(/^\?/, "");
  const parameters = new URLSearchParams();
  for (const [name, values] of Object.entries(view)) {
    for (const value of [values].flat()) {
      if (value !== null) parameters.append(name, typeof value === "object" ? JSON.stringify(value) : String(value));
    }
  }
  const text = parameters.toString();
  if (text.length <= MAX_VIEW_LENGTH) return text;
  throw new ProblemError(400, "invalid-request", `A view may have ${MAX_VIEW_LENGTH} characters at most.`);
}
