import type { Player } from '@wandplay/protocol'
import clsx from 'clsx'
import { NextInAcademy } from '../academy/NextInAcademy.tsx'
import { Board } from '../board/Board.tsx'
import { PinnedNotice } from '../club/PinnedNotice.tsx'
import { TodaysPuzzle } from '../puzzles/TodaysPuzzle.tsx'
import { CurrentSeason } from '../seasons/CurrentSeason.tsx'
import { Events } from './Events.tsx'
import styles from './Hall.module.css'
import { Lobby } from './Lobby.tsx'
import { Online } from './Online.tsx'
import { OwnDuels } from './OwnDuels.tsx'
import { OwnTables } from './OwnTables.tsx'

/** The club as it is now, the most pressing first. A part with nothing to show is left out. */
export function Hall({ player }: { player: Player | null }) {
  const enrolled = player?.kind === 'account'
  return (
    <div className={styles.hall}>
      <div className={clsx(styles.column, !enrolled && 'understated')}>
        <OwnDuels />
        <PinnedNotice />
        <Board aside />
        {enrolled && <Online viewer={player} />}
        <CurrentSeason />
        <Events />
        {player && <OwnTables />}
      </div>
      <div className={clsx(styles.column, 'understated')}>
        <Lobby />
        <TodaysPuzzle />
        {player && <NextInAcademy />}
      </div>
    </div>
  )
}
