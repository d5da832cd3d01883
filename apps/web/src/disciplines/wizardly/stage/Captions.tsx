import { signed } from '@wandplay/rules'
import {
  afterPlay,
  type Exchange,
  KINDS,
  MOVE_TITLES,
  type Seat,
  type SeenDuelist,
  surmise,
} from '@wandplay/rules/wizardly'
import clsx from 'clsx'
import styles from './Stage.module.css'

interface CaptionsProps {
  exchange: Exchange
  seat: Seat
  duelist: SeenDuelist
  x: number
  landed: boolean
}

/** Names a duelist's move at their feet, and what the exchange did to them over their head. */
export function Captions({ exchange, seat, duelist, x, landed }: CaptionsProps) {
  const play = exchange.plays[seat]
  const { damage, prestige: toll } = exchange.tolls[seat]
  // The whole change, with any stroke or repeat, so that it agrees with the board.
  const prestige = play ? afterPlay({ ...surmise(duelist), prestige: toll }, play).prestige : toll
  const hue = play?.move && !play.fumble && styles[KINDS[play.move]]
  return (
    <g transform={`translate(${x})`}>
      {play && (
        <text className={clsx(styles.title, hue)} y="34">
          {play.move ? `${MOVE_TITLES[play.move]}${play.fumble ? ', fumbled' : ''}` : 'No move'}
        </text>
      )}
      {landed && (
        <text className={styles.toll} y="-275">
          {damage > 0 && <tspan className={styles.loss}>{signed(-damage)} HP </tspan>}
          {prestige !== 0 && (
            <tspan dx={damage > 0 ? 6 : 0} className={prestige > 0 ? styles.gain : undefined}>
              {signed(prestige)} Prestige
            </tspan>
          )}
        </text>
      )}
    </g>
  )
}
