import { Suspense } from 'react'
import { Route, Switch, useLocation } from 'wouter'
import styles from './App.module.css'
import { ErrorBoundary } from './ErrorBoundary.tsx'
import { Header } from './Header.tsx'
import { Loading, NotFound } from './Interlude.tsx'

export function App() {
  const [path] = useLocation()
  return (
    <div className={styles.app}>
      <Header />
      <main className={styles.main}>
        {/* Keyed, so that a page never inherits the state or the failure of the one before. */}
        <ErrorBoundary key={path}>
          <Suspense fallback={<Loading />}>
            <Switch>
              <Route component={NotFound} />
            </Switch>
          </Suspense>
        </ErrorBoundary>
      </main>
    </div>
  )
}
