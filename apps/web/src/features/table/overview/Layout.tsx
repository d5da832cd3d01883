import { matchPath, type Table } from '@wandplay/protocol'
import clsx from 'clsx'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { encounterUnderWay } from '../../../data/useTable.ts'
import { PageTitle } from '../../../ui/PageTitle.tsx'
import { Chat } from '../../chat/Chat.tsx'
import styles from './Table.module.css'
import { TableHistory } from './TableHistory.tsx'
import { useEnterEncounter } from './useEnterEncounter.ts'

interface LayoutProps {
  table: Table
  /** Beside the title, between encounters. */
  lead?: ReactNode
  /** The side column, before the story so far and after it. */
  side: ReactNode
  foot?: ReactNode
  children: ReactNode
}

/** What the game master's page and the players' have in common. */
export function Layout({ table, lead, side, foot, children }: LayoutProps) {
  const { name, referee, inTown, hours } = table
  const encounter = encounterUnderWay(table)
  useEnterEncounter(table)
  const chat = table.role !== 'visitor' && <Chat room={`table:${table.id}`} title="Table talk" />
  // Until someone has come, the invitation goes first.
  const gathered = table.members.length > 0
  return (
    <div className={styles.table}>
      <header className={styles.head}>
        <div>
          <p className="eyebrow">
            <bdi>{referee.name}</bdi>’s table
          </p>
          <PageTitle title={name} />
          <p className="soft">
            {inTown ? 'In town' : 'Out of town'} · Day {Math.floor(hours / 24) + 1}
            {hours % 24 > 0 && `, hour ${hours % 24}`}
            {encounter && ' · An encounter is under way'}
          </p>
        </div>
        {encounter ? (
          <Link href={matchPath(encounter.id)} className="button primary large">
            Go to the encounter
          </Link>
        ) : (
          lead
        )}
      </header>
      <div className={styles.column}>{children}</div>
      <div className={clsx(styles.column, styles.side)}>
        {gathered && chat}
        {side}
        {!gathered && chat}
        <TableHistory table={table} />
        {foot}
      </div>
    </div>
  )
}
