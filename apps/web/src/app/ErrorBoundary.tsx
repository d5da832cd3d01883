import { Component, type ReactNode } from 'react'
import { Button } from '../ui/Button.tsx'
import { DeadEnd } from '../ui/Placeholder.tsx'

/** Catches a page that fails to render, or whose script fails to arrive. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError() {
    return { failed: true }
  }

  override render() {
    if (!this.state.failed) return this.props.children
    return (
      <DeadEnd
        title="A spell misfired"
        message="This page could not be shown. Your duels are kept on the server, so reloading loses nothing."
      >
        <Button look="primary" onClick={() => location.reload()}>
          Reload the page
        </Button>
      </DeadEnd>
    )
  }
}
