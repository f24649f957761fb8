import { Component, type ReactNode } from "react";
import { Card } from "../ui/Card.js";
import { Page } from "../ui/Page.js";
import { plainWords } from "./plainWords.js";

interface State {
  readonly problem?: string;
}

/** Shows what went wrong in place of a blank page. Going to another address clears it. */
export class Failsafe extends Component<{ children: ReactNode }, State> {
  override state: State = {};
  private readonly clear = (): void => this.setState({ problem: undefined });

  static getDerivedStateFromError(error: unknown): State {
    return { problem: plainWords(error) };
  }

  override componentDidMount(): void {
    addEventListener("hashchange", this.clear);
  }

  override componentWillUnmount(): void {
    removeEventListener("hashchange", this.clear);
  }

  override render(): ReactNode {
    if (this.state.problem === undefined) return this.props.children;
    return (
      <Page title="This page cannot be shown">
        <Card>
          <p role="alert">{this.state.problem}</p>
          <button onClick={() => location.reload()}>Try again</button>
        </Card>
      </Page>
    );
  }
}
