import type { ReactNode } from "react";
import { Link } from "wouter";
import { isGone } from "../api/incident.ts";
import type { ApiError } from "../api/request.ts";
import { Empty, Failed } from "../ui/panel-state.tsx";

const SHARE_PROBLEMS = new Map([
  [
    "share-unknown",
    {
      title: "This link is not known",
      advice: "It may have been cut short when it was copied, or its incident may have been deleted.",
    },
  ],
  ["share-revoked", { title: "This link was revoked", advice: "It no longer shows any part of the incident." }],
  ["share-expired", { title: "This link has expired", advice: "It no longer shows any part of the incident." }],
]);

export function Unavailable({ error, onRetry }: { error: ApiError; onRetry: () => void }): ReactNode {
  const problem = SHARE_PROBLEMS.get(error.code);
  if (problem) {
    return (
      <Empty title={problem.title}>
        <p>{problem.advice} Ask whoever sent it for a new one.</p>
      </Empty>
    );
  }
  if (!isGone(error)) return <Failed what="the incident" error={error} onRetry={onRetry} />;
  return (
    <Empty title="There is no such incident">
      <p>It may have been deleted, or the address may be incomplete.</p>
      <Link href="/">See the incidents</Link>
    </Empty>
  );
}
