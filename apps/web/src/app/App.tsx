import { type ComponentType, lazy, Suspense } from 'react'
import { Route, Switch, useLocation, useParams } from 'wouter'
import { FLAGSHIP, listingOf } from '../disciplines/registry.ts'
import type { Listing } from '../disciplines/screen.ts'
import { usePlayer } from '../player/identity.ts'
import { QUEUE_PATH } from '../queue/seek.ts'
import styles from './App.module.css'
import { aside } from './aside.tsx'
import { ErrorBoundary } from './ErrorBoundary.tsx'
import { Footer } from './Footer.tsx'
import { Header } from './Header.tsx'
import { Loading, NotFound } from './Interlude.tsx'

const HomePage = lazy(() => import('../home/HomePage.tsx'))
const TermsPage = lazy(() => import('../home/TermsPage.tsx'))
const QueuePage = lazy(() => import('../queue/QueuePage.tsx'))
const SignUpPage = lazy(() => import('../account/SignUpPage.tsx'))
const SignInPage = lazy(() => import('../account/SignInPage.tsx'))
const RecoverPage = lazy(() => import('../account/RecoverPage.tsx'))
const AccountPage = lazy(() => import('../account/AccountPage.tsx'))
const AdminPage = lazy(() => import('../admin/AdminPage.tsx'))
const MatchPage = lazy(() => import('../match/MatchPage.tsx'))
const LadderPage = lazy(() => import('../ladder/LadderPage.tsx'))
const ProfilePage = lazy(() => import('../profile/ProfilePage.tsx'))
const ReplayPage = lazy(() => import('../replay/ReplayPage.tsx'))
const ForgePage = lazy(() => import('../forge/ForgePage.tsx'))
const OfferPage = lazy(() => import('../forge/OfferPage.tsx'))
const LearnPage = lazy(() => import('../tutorial/LearnPage.tsx'))
const ReviewPage = lazy(() => import('../review/ReviewPage.tsx'))
const TvPage = lazy(() => import('../tv/TvPage.tsx'))
const TablesPage = lazy(() => import('../table/TablesPage.tsx'))
const TablePage = lazy(() => import('../table/TablePage.tsx'))
const ReferencePage = lazy(() => import('../reference/ReferencePage.tsx'))
const TournamentsPage = lazy(() => import('../tournament/TournamentsPage.tsx'))
const NewTournamentPage = lazy(() => import('../tournament/NewTournamentPage.tsx'))
const TournamentPage = lazy(() => import('../tournament/TournamentPage.tsx'))
const RulesPage = lazy(() => import('../rules/RulesPage.tsx'))
const Notices = aside(() => import('../turns/Notices.tsx'))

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
              <Route path="/duel/:id">{({ id }) => <MatchPage id={id} />}</Route>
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
