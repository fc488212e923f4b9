import { Component, type ReactNode } from "react";
import { Failed } from "../ui/panel-state.tsx";

/** Keeps a bug in one panel from blanking the whole screen. React offers this to classes only. */
export class CrashGuard extends Component<{ what: string; children: ReactNode }, { error: Error | null }> {
  override state: { error: Error | null } = { error: null };

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return <Failed what={this.props.what} error={error} onRetry={() => this.setState({ error: null })} />;
  }
}
