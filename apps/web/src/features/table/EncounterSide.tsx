import { tablePath } from '@wandplay/protocol'
import { lazy } from 'react'
import { Link } from 'wouter'
import styles from './encounter/Encounter.module.css'
import type { EncounterProps } from './encounter/encounter.ts'
import { tellCustoms } from './overview/customs.ts'

const Desk = lazy(() => import('./encounter/Desk.tsx'))

/** Beside the scene: whose table this is, any custom that players should know, and the desk. */
export default function EncounterSide(props: EncounterProps) {
  const { table, view } = props
  const customs = tellCustoms(table)
  return (
    <>
      <div className={styles.whose}>
        <p>
          At{' '}
          <Link href={tablePath(table.id)}>
            <bdi>{table.name}</bdi>
          </Link>
          , run by <bdi>{view.desk ? 'you' : table.referee.name}</bdi>.
        </p>
        {!view.desk && table.realDice && <p className="soft">{customs.dice}</p>}
        {!view.desk && table.peeks && <p className={styles.ruling}>{customs.moves}</p>}
      </div>
      {view.desk && <Desk {...props} desk={view.desk} />}
    </>
  )
}
