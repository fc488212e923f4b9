import { useQuery } from "@tanstack/react-query";
import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { request } from "../../api/request.ts";
import { SERVER_INFO } from "../../api/server-info.ts";
import { useAction } from "../../api/use-action.ts";
import { Button, IconButton } from "../../ui/button.tsx";

/** Nothing, on a server that needs no token. */
export function SignOut({ compact = false }: { compact?: boolean }): ReactNode {
  const needsToken = useQuery(SERVER_INFO).data?.needsToken;
  const signOut = useAction({
    mutationFn: () => request("/api/session", { method: "DELETE" }),
    // A full load leaves no log text in the page's memory.
    onSuccess: () => location.assign("/sign-in"),
  });
  if (!needsToken) return null;
  if (compact && !signOut.error) {
    return (
      <IconButton label="Sign out" onClick={() => signOut.mutate()}>
        <LogOut />
      </IconButton>
    );
  }
  return (
    <Button variant="quiet" title={signOut.error?.message} onClick={() => signOut.mutate()}>
      <LogOut /> {signOut.error ? "Could not sign out. Retry" : "Sign out"}
    </Button>
  );
}
