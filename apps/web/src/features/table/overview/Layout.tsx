import { matchPath, type Table } from '@wandplay/protocol'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { usePlayer } from '../../../data/identity.ts'
import { encounterUnderWay } from '../../../data/useTable.ts'
import { PageTitle } from '../../../ui/PageTitle.tsx'
import { Segmented } from '../../../ui/Segmented.tsx'
import { useMedia } from '../../../ui/useMedia.ts'
import { Feed } from '../story/Feed.tsx'
import { useFeed } from '../story/useFeed.ts'
import styles from './Layout.module.css'
import { useEnterEncounter } from './useEnterEncounter.ts'

type Tab = 'Story' | 'Journal' | 'Party' | 'Table'

interface LayoutProps {
  table: Table
  /** Beside the title, between encounters. */
  lead?: ReactNode
  /** The table's own affairs, after the party. */
  side: ReactNode
  /** The party. */
  children: ReactNode
}

/** The story, unless the viewer has yet to make the party or to find their place in it. */
function firstTab({ role, members, characters }: Table, viewerId: string | undefined): Tab {
  const seated = characters.some(({ player }) => player && player.id === viewerId)
  return (role === 'referee' ? members.length > 0 : seated) ? 'Story' : 'Party'
}

/** What the game master's page and the players' have in common. A phone shows one tab at a time. */
export function Layout({ table, lead, side, children }: LayoutProps) {
  const { name, referee, role, inTown, hours } = table
  const encounter = encounterUnderWay(table)
  const viewerId = usePlayer()?.id
  useEnterEncounter(table)

  const tabs: Tab[] = role === 'visitor' ? ['Story'] : ['Story', 'Journal']
  if (!useMedia('(width >= 60rem)')) tabs.push('Party', 'Table')
  // The first player to join must not turn the page under the game master's hands.
  const [found] = useState(table)
  const usual = firstTab(role === 'referee' ? found : table, viewerId)
  const [chosen, choose] = useState<Tab>()
  const tab = tabs.find((each) => each === (chosen ?? usual)) ?? 'Story'

  const feed = useFeed(table, { journal: tab === 'Journal' })
  const [seen, setSeen] = useState(feed.newest)
  if (seen !== feed.newest && (tab === 'Story' || seen === undefined)) setSeen(feed.newest)

  // Whoever asks something from their sheet goes to where it will be answered.
  const asked = feed.waiting?.findLast(({ author }) => author?.id === viewerId)?.id ?? 0
  const [followed, follow] = useState<number>()
  if (feed.waiting && asked > (followed ?? -1)) {
    follow(asked)
    if (followed !== undefined) choose('Story')
  }

  return (
    <div className={styles.table} data-tab={tab}>
      <header className={styles.head}>
        <PageTitle title={name} />
        <p>
          <bdi>{referee.name}</bdi>’s table · {inTown ? 'In town' : 'Out of town'} · Day{' '}
          {Math.floor(hours / 24) + 1}
          {hours % 24 > 0 && `, hour ${hours % 24}`}
        </p>
        {encounter ? (
          <Link href={matchPath(encounter.id)} className="button primary">
            Go to the encounter
          </Link>
        ) : (
          lead
        )}
      </header>
      <div className={styles.story}>
        {tabs.length > 1 && (
          <Segmented
            label="Show"
            className={styles.tabs}
            options={tabs}
            value={tab}
            onChange={choose}
          >
            {(each) => (
              <span>
                {each}
                {each === 'Story' && seen !== feed.newest && (
                  <i className={styles.news} role="img" aria-label="with something new" />
                )}
              </span>
            )}
          </Segmented>
        )}
        <Feed table={table} feed={feed} />
      </div>
      <div className={styles.party}>{children}</div>
      <div className={styles.side}>{side}</div>
    </div>
  )
}
