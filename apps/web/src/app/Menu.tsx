import { Link, useLocation } from 'wouter'
import { inDiscipline } from '../data/paths.ts'
import { LISTINGS } from '../disciplines/registry.ts'
import { Emblem } from '../match/Emblem.tsx'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import styles from './Menu.module.css'

const PLACES = [
  { title: 'Rated duel', hint: 'Meet your match', href: '/queue' },
  { title: 'The board', hint: 'Who wants a duel', href: '/board' },
  { title: 'Members', hint: 'Who is online', href: '/members' },
  { title: 'Tournaments', hint: 'Cups and leagues', href: '/tournaments' },
  { title: 'Ladder', hint: 'Ratings and ranks', href: '/ladder' },
  { title: 'Seasons', hint: 'Tables and champions', href: '/seasons' },
  { title: 'TV', hint: 'Watch duels live', href: '/tv' },
  { title: 'Tables', hint: 'For game masters', href: '/tables' },
  { title: 'Learn', hint: 'At the academy', href: '/learn' },
  { title: 'Puzzles', hint: 'A new one each day', href: '/puzzles' },
  { title: 'Insights', hint: 'Your own habits', href: '/insights' },
  { title: 'Rules', hint: 'Of each discipline', href: '/rules' },
  { title: 'Forge', hint: 'Craft your wands', href: '/forge' },
  { title: 'Your wizard', hint: 'Face, hat and robe', href: '/wizard' },
]

/** The whole site on one sheet, with the flagship first. */
export default function Menu({ onClose }: { onClose(): void }) {
  const [path] = useLocation()
  const to = (href: string) => ({
    href,
    onClick: onClose,
    'aria-current': href === path && ('page' as const),
  })
  return (
    <Dialog title="Where to?" onClose={onClose}>
      <Button look="quiet small" className={styles.close} onClick={onClose}>
        Close
      </Button>
      <nav aria-label="Whole site">
        <div className={styles.disciplines}>
          {LISTINGS.map((listing, place) => (
            <Link key={listing.id} {...to(inDiscipline('/new', listing.id))}>
              <Emblem listing={listing} />
              {place === 0 ? `Play the ${listing.title}` : listing.title}
            </Link>
          ))}
        </div>
        <div className={styles.places}>
          {PLACES.map(({ title, hint, href }) => (
            <Link key={href} {...to(href)}>
              {title} <small>{hint}</small>
            </Link>
          ))}
        </div>
      </nav>
    </Dialog>
  )
}
