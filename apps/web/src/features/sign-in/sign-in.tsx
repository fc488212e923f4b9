import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { request } from "../../api/request.ts";
import { useAction } from "../../api/use-action.ts";
import { Button } from "../../ui/button.tsx";
import { Field, Form, Stack } from "../../ui/form.tsx";
import { returnPath } from "./return-path.ts";
import styles from "./sign-in.module.css";

export function SignIn(): ReactNode {
  const client = useQueryClient();
  const [token, setToken] = useState("");
  const signIn = useAction({
    mutationFn: () => request("/api/session", { method: "POST", json: { token } }),
    onSuccess() {
      client.removeQueries();
      navigate(returnPath(location.search), { replace: true });
    },
  });
  return (
    <div className={styles.card}>
      <Form onSubmit={() => signIn.mutate()}>
        <Stack>
          <h1>Sign in</h1>
          <p>
            This server needs its token. It is the value of <code>KLOGLINE_TOKEN</code>, or was printed when the server
            started. A shared link needs none.
          </p>
          <Field label="Token" problem={signIn.error?.message}>
            {(control) => (
              <input
                {...control}
                type="password"
                autoComplete="current-password"
                // biome-ignore lint/a11y/noAutofocus: the page has this one field, and no other purpose
                autoFocus
                required
                value={token}
                onChange={(event) => setToken(event.target.value)}
              />
            )}
          </Field>
          <Button type="submit" variant="primary" disabled={signIn.isPending}>
            Sign in
          </Button>
        </Stack>
      </Form>
    </div>
  );
}
