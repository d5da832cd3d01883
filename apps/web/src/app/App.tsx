import { type ComponentType, lazy, Suspense } from 'react'
import { Route, Switch, useLocation, useParams } from 'wouter'
import { usePlayer } from '../data/identity.ts'
import { FLAGSHIP, listingOf } from '../disciplines/registry.ts'
import { QUEUE_PATH } from '../features/queue/seek.ts'
import type { Listing } from '../match/screen.ts'
import { lazyPart } from '../ui/lazyPart.tsx'
import { Loading, NotFound } from '../ui/Placeholder.tsx'
import styles from './App.module.css'
import { ErrorBoundary } from './ErrorBoundary.tsx'
import { Footer } from './Footer.tsx'
import { Header } from './Header.tsx'

const HomePage = lazy(() => import('../features/home/HomePage.tsx'))
const TermsPage = lazy(() => import('../features/home/TermsPage.tsx'))

const SignUpPage = lazy(() => import('../features/account/SignUpPage.tsx'))
const SignInPage = lazy(() => import('../features/account/SignInPage.tsx'))
const RecoverPage = lazy(() => import('../features/account/RecoverPage.tsx'))
const AccountPage = lazy(() => import('../features/account/AccountPage.tsx'))
const AdminPage = lazy(() => import('../features/admin/AdminPage.tsx'))
const loadDuelPage = () => import('../features/duel/DuelPage.tsx')
const DuelPage = lazy(loadDuelPage)
const QueuePage = lazy(() => {
  // The clock is running by the time the duel's page is asked for.
  loadDuelPage().catch(() => {})
  return import('../features/queue/QueuePage.tsx')
})
const LadderPage = lazy(() => import('../features/ladder/LadderPage.tsx'))
const ProfilePage = lazy(() => import('../features/profile/ProfilePage.tsx'))
const ReplayPage = lazy(() => import('../features/replay/ReplayPage.tsx'))
const ForgePage = lazy(() => import('../features/forge/ForgePage.tsx'))
const OfferPage = lazy(() => import('../features/forge/OfferPage.tsx'))
const LearnPage = lazy(() => import('../features/tutorial/LearnPage.tsx'))
const ReviewPage = lazy(() => import('../features/review/ReviewPage.tsx'))
const TvPage = lazy(() => import('../features/tv/TvPage.tsx'))
const TablesPage = lazy(() => import('../features/table/TablesPage.tsx'))
const TablePage = lazy(() => import('../features/table/TablePage.tsx'))
const ReferencePage = lazy(() => import('../features/reference/ReferencePage.tsx'))
const TournamentsPage = lazy(() => import('../features/tournament/TournamentsPage.tsx'))
const NewTournamentPage = lazy(() => import('../features/tournament/NewTournamentPage.tsx'))
const TournamentPage = lazy(() => import('../features/tournament/TournamentPage.tsx'))
const RulesPage = lazy(() => import('../features/rules/RulesPage.tsx'))
const Notices = lazyPart(() => import('../features/turns/Notices.tsx'))

/** A page about the discipline that the address names, or else about the flagship. */
function OfDiscipline({ Page }: { Page: ComponentType<{ listing: Listing }> }) {
  const listing = listingOf(useParams().discipline ?? FLAGSHIP.id)
  return listing ? <Page listing={listing} /> : <NotFound />
}

export function App() {
  const [path] = useLocation()
  const player = usePlayer()
  return (
    <div className={styles.app}>
      <Header />
      <main className={styles.main}>
        {/* Keyed, so that a page never inherits the state or the failure of the one before. */}
        <ErrorBoundary key={path}>
          <Suspense fallback={<Loading />}>
            <Switch>
              <Route path="/" component={HomePage} />
              <Route path={`${QUEUE_PATH}/:discipline?`}>
                <OfDiscipline Page={QueuePage} />
              </Route>
              <Route path="/signup" component={SignUpPage} />
              <Route path="/signin" component={SignInPage} />
              <Route path="/recover" component={RecoverPage} />
              <Route path="/account" component={AccountPage} />
              <Route path="/admin" component={AdminPage} />
              <Route path="/duel/:id">{({ id }) => <DuelPage id={id} />}</Route>
              <Route path="/new/:discipline?">
                <OfDiscipline Page={TermsPage} />
              </Route>
              <Route path="/rules/:discipline?">
                <OfDiscipline Page={RulesPage} />
              </Route>
              <Route path="/ladder/:discipline?">
                <OfDiscipline Page={LadderPage} />
              </Route>
              <Route path="/players/:name/:discipline?">
                <OfDiscipline Page={ProfilePage} />
              </Route>
              <Route path="/forge" component={ForgePage} />
              <Route path="/forge/offers/:id" component={OfferPage} />
              <Route path="/replay/:id" component={ReplayPage} />
              <Route path="/tables" component={TablesPage} />
              <Route path="/table/:id" component={TablePage} />
              <Route path="/tournaments" component={TournamentsPage} />
              <Route path="/tournaments/new/:discipline?">
                <OfDiscipline Page={NewTournamentPage} />
              </Route>
              <Route path="/tournament/:id" component={TournamentPage} />
              <Route path="/review/:id" component={ReviewPage} />
              <Route path="/reference" component={ReferencePage} />
              <Route path="/learn" component={LearnPage} />
              <Route path="/tv" component={TvPage} />
              <Route component={NotFound} />
            </Switch>
          </Suspense>
        </ErrorBoundary>
      </main>
      <Footer />
      {player && <Notices key={player.id} player={player} />}
    </div>
  )
}
