import { Activity, type ComponentType, lazy, Suspense } from 'react'
import { Route, Switch, useLocation, useParams } from 'wouter'
import { usePlayer } from '../data/identity.ts'
import { ACADEMY_PATH, CHECK_PATH, TUTORIAL_PATH } from '../data/paths.ts'
import { FLAGSHIP, listingOf } from '../disciplines/registry.ts'
import { QUEUE_PATH } from '../features/queue/seek.ts'
import type { Listing } from '../match/screen.ts'
import { lazyPart } from '../ui/lazyPart.tsx'
import { Loading, NotFound } from '../ui/Placeholder.tsx'
import styles from './App.module.css'
import { SectionPages } from './Bar.tsx'
import { ErrorBoundary } from './ErrorBoundary.tsx'
import { Footer } from './Footer.tsx'
import { Header } from './Header.tsx'
import { isFloor } from './sections.ts'
import { useWaitingForm } from './useWaitingForm.ts'

const Tray = lazyPart(() => import('../features/turns/Tray.tsx'))

type Page = ComponentType<{ listing: Listing }>

/** Gives a page the discipline that the address names, or else the flagship. */
function OfDiscipline({ Page }: { Page: Page }) {
  const listing = listingOf(useParams().discipline ?? FLAGSHIP.id)
  return listing ? <Page listing={listing} /> : <NotFound />
}

function page(path: string, load: () => Promise<{ default: Page }>) {
  return (
    <Route key={path} path={path}>
      <OfDiscipline Page={lazy(load)} />
    </Route>
  )
}

const loadDuelPage = () => import('../features/duel/DuelPage.tsx')

function loadQueuePage() {
  // The clock is running by the time the duel's page is asked for.
  loadDuelPage().catch(() => {})
  return import('../features/queue/QueuePage.tsx')
}

const PAGES = [
  page('/', () => import('../features/home/HomePage.tsx')),
  page(`${QUEUE_PATH}/:discipline?`, loadQueuePage),
  page('/board', () => import('../features/board/BoardPage.tsx')),
  page('/members', () => import('../features/members/MembersPage.tsx')),
  page('/signup', () => import('../features/account/SignUpPage.tsx')),
  page('/signin', () => import('../features/account/SignInPage.tsx')),
  page('/recover', () => import('../features/account/RecoverPage.tsx')),
  page('/account', () => import('../features/account/AccountPage.tsx')),
  page('/wizard', () => import('../features/looks/WizardPage.tsx')),
  page('/admin', () => import('../features/admin/AdminPage.tsx')),
  page('/duel/:id', loadDuelPage),
  page('/new/:discipline?', () => import('../features/home/TermsPage.tsx')),
  page('/rules/:discipline?', () => import('../features/rules/RulesPage.tsx')),
  page('/ladder/:discipline?', () => import('../features/ladder/LadderPage.tsx')),
  page('/seasons/:id?', () => import('../features/seasons/SeasonsPage.tsx')),
  page('/players/:name/:discipline?', () => import('../features/profile/ProfilePage.tsx')),
  page('/history', () => import('../features/profile/OwnHistoryPage.tsx')),
  page('/forge', () => import('../features/forge/ForgePage.tsx')),
  page('/forge/offers/:id', () => import('../features/forge/OfferPage.tsx')),
  page('/replay/:id', () => import('../features/replay/ReplayPage.tsx')),
  page(CHECK_PATH, () => import('../features/records/CheckPage.tsx')),
  page('/tables', () => import('../features/table/TablesPage.tsx')),
  page('/table/:id', () => import('../features/table/TablePage.tsx')),
  page('/tournaments', () => import('../features/tournament/TournamentsPage.tsx')),
  page(
    '/tournaments/new/:discipline?',
    () => import('../features/tournament/NewTournamentPage.tsx'),
  ),
  page('/tournament/:id', () => import('../features/tournament/TournamentPage.tsx')),
  page('/tournament/:id/watch/:round?/:board?', () => import('../features/series/SeriesPage.tsx')),
  page('/review/:id', () => import('../features/review/ReviewPage.tsx')),
  page('/reference', () => import('../features/reference/ReferencePage.tsx')),
  page(ACADEMY_PATH, () => import('../features/academy/AcademyPage.tsx')),
  page(`${TUTORIAL_PATH}/:discipline?`, () => import('../features/academy/TutorialPage.tsx')),
  page('/puzzles/:kind?', () => import('../features/puzzles/PuzzlePage.tsx')),
  page('/insights', () => import('../features/insights/InsightsPage.tsx')),
  page('/tv', () => import('../features/tv/TvPage.tsx')),
]

export function App() {
  const [path] = useLocation()
  const player = usePlayer()
  const floor = isFloor(path)
  const form = useWaitingForm(path)
  return (
    <div className={styles.app} data-floor={floor}>
      <Header />
      <SectionPages />
      <main className={styles.main}>
        {/* Keyed, so that a page never inherits the state or the failure of the one before. */}
        {[...new Set([path, form ?? path])].map((each) => (
          <Activity key={each} mode={each === path ? 'visible' : 'hidden'}>
            <ErrorBoundary>
              <Suspense fallback={<Loading />}>
                <Switch location={each}>
                  {PAGES}
                  <Route component={NotFound} />
                </Switch>
              </Suspense>
            </ErrorBoundary>
          </Activity>
        ))}
      </main>
      {!floor && <Footer />}
      {player && <Tray key={player.id} />}
    </div>
  )
}
