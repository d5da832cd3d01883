import { tablePath } from '@wandplay/protocol'
import { Link } from 'wouter'
import { useCall } from '../../data/useCall.ts'
import { Card } from './Card.tsx'
import styles from './Hall.module.css'

const SHOWN = 3

export function OwnTables() {
  const tables = useCall('GET /api/tables', {}).data?.tables
  if (!tables?.length) return null
  const more = tables.length > SHOWN && { href: '/tables', title: `All ${tables.length}` }
  return (
    <Card title="Your tables" {...(more && { more })}>
      <ul className={styles.tables}>
        {tables.slice(0, SHOWN).map(({ id, name, role, referee }) => (
          <li key={id}>
            <Link href={tablePath(id)}>
              <bdi>{name}</bdi>{' '}
              <small>
                Run by <bdi>{role === 'referee' ? 'you' : referee.name}</bdi>
              </small>
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  )
}
