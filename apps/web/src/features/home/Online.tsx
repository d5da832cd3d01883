import type { Player } from '@wandplay/protocol'
import { Link } from 'wouter'
import { useMembers } from '../../data/useMembers.ts'
import { FLAGSHIP } from '../../disciplines/registry.ts'
import { Portrait } from '../../scene/Portrait.tsx'
import { challengePath } from '../members/challengePath.ts'
import { Card } from './Card.tsx'
import styles from './Hall.module.css'

const SHOWN = 12

/** The other people who are here now, each one tap from a challenge. */
export function Online({ viewer }: { viewer: Player }) {
  const here = useMembers().data?.members.filter(
    ({ online, player }) => online && !player.bot && player.id !== viewer.id,
  )
  if (!here?.length) return null
  return (
    <Card title="Online now" more={{ href: '/members', title: 'All members' }}>
      <ul className={styles.faces}>
        {here.slice(0, SHOWN).map(({ player }) => (
          <li key={player.id}>
            <Link
              href={challengePath(player.name, FLAGSHIP.id)}
              aria-label={`Challenge ${player.name}`}
              title={`Challenge ${player.name}`}
            >
              <Portrait of={player} />
              <bdi>{player.name}</bdi>
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  )
}
