import type { AcademyOpponent } from '@wandplay/protocol'
import { RANK_TITLES, RANKS } from '@wandplay/rules'
import { PERKS } from '@wandplay/rules/wizardly'
import { useState } from 'react'
import { Portrait } from '../../scene/Portrait.tsx'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { RankBadge } from '../../ui/RankBadge.tsx'
import styles from './Academy.module.css'
import { Meeting } from './Meeting.tsx'

const STATUSES = { beaten: 'Beaten', open: 'Next', locked: 'To come' }

function Face({ opponent, onOpen }: { opponent: AcademyOpponent; onOpen(): void }) {
  const { player, status } = opponent
  return (
    <li>
      <button
        type="button"
        className={styles.face}
        data-status={status}
        disabled={status === 'locked'}
        aria-haspopup="dialog"
        onClick={onOpen}
      >
        <Portrait large of={player} />
        <span>{player.name}</span> <small>{STATUSES[status]}</small>
      </button>
    </li>
  )
}

/** Every opponent, under the rank that the pupil holds against them. */
export function Path({ opponents }: { opponents: readonly AcademyOpponent[] }) {
  const [opened, setOpened] = useState<AcademyOpponent | null>(null)
  const close = () => setOpened(null)
  return (
    <div className={styles.path}>
      {RANKS.map((rank) => (
        <section key={rank} className={styles.year} aria-label={`As ${RANK_TITLES[rank]}`}>
          <header>
            <p className="eyebrow">You duel as</p>
            <h2>
              <RankBadge rank={rank} />
            </h2>
            <p className="soft">{PERKS[rank] ?? 'No perk but a sharp eye'}</p>
          </header>
          <ol>
            {opponents
              .filter(({ pupil }) => pupil === rank)
              .map((each) => (
                <Face key={each.id} opponent={each} onOpen={() => setOpened(each)} />
              ))}
          </ol>
        </section>
      ))}
      {opened && (
        <Dialog title={opened.habit ? 'An old opponent' : 'Your next opponent'} onClose={close}>
          <Meeting opponent={opened} as={STATUSES[opened.status]}>
            <Button look="" onClick={close}>
              Close
            </Button>
          </Meeting>
        </Dialog>
      )}
    </div>
  )
}
