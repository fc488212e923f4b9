import { QueryClientProvider } from "@tanstack/react-query";
import { lazy, type ReactNode, Suspense } from "react";
import { Link, Route, Switch } from "wouter";
import { queryClient } from "../api/query-client.ts";
import { Home } from "../features/home/home.tsx";
import { SignIn } from "../features/sign-in/sign-in.tsx";
import { SignOut } from "../features/sign-in/sign-out.tsx";
import { SourceLinks } from "../features/sources/source-links.tsx";
import { Page } from "../ui/page.tsx";
import { Empty, Loading } from "../ui/panel-state.tsx";
import { TooltipProvider } from "../ui/tooltip.tsx";
import { CrashGuard } from "./crash-guard.tsx";
import { IncidentRoute } from "./incident-route.tsx";

const SourceScreen = lazy(async () => ({
  default: (await import("../features/sources/source-screen.tsx")).SourceScreen,
}));

export function App(): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <TooltipProvider delayDuration={400}>
        <Switch>
          <Route path="/">
            <Page>
              <Home account={<SignOut />} sources={<SourceLinks />} />
            </Page>
          </Route>
          <Route path="/sign-in">
            <Page linked={false}>
              <SignIn />
            </Page>
          </Route>
          <Route path="/sources/:name">
            {({ name }) => (
              <Page>
                <CrashGuard what="the screen">
                  <Suspense fallback={<Loading what="the source" />}>
                    <SourceScreen key={name} name={name} />
                  </Suspense>
                </CrashGuard>
              </Page>
            )}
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
