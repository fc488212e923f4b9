import { QueryClientProvider } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, Route, Switch } from "wouter";
import { queryClient } from "../api/query-client.ts";
import { Home } from "../features/home/home.tsx";
import { SignIn } from "../features/sign-in/sign-in.tsx";
import { SignOut } from "../features/sign-in/sign-out.tsx";
import { Page } from "../ui/page.tsx";
import { Empty } from "../ui/panel-state.tsx";
import { TooltipProvider } from "../ui/tooltip.tsx";
import { IncidentRoute } from "./incident-route.tsx";

export function App(): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <TooltipProvider delayDuration={400}>
        <Switch>
          <Route path="/">
            <Page>
              <Home account={<SignOut />} />
            </Page>
          </Route>
          <Route path="/sign-in">
            <Page linked={false}>
              <SignIn />
            </Page>
          </Route>
          <Route path="/incidents/:id">
            {({ id }) => <IncidentRoute key={id} base={`/api/incidents/${encodeURIComponent(id)}`} readOnly={false} />}
          </Route>
          <Route path="/s/:token">
            {({ token }) => <IncidentRoute key={token} base={`/api/shares/${encodeURIComponent(token)}`} readOnly />}
          </Route>
          <Route>
            <Page>
              <Empty title="There is no page at this address">
                <Link href="/">See the incidents</Link>
              </Empty>
            </Page>
          </Route>
        </Switch>
      </TooltipProvider>
    </QueryClientProvider>
  );
}
