import { type Matchup as Facts, markedName } from '@wandplay/protocol'
import clsx from 'clsx'
import { Fragment, type ReactNode } from 'react'
import type { Board } from '../../data/boards.ts'
import { useCall } from '../../data/useCall.ts'
import { Portrait } from '../../scene/Portrait.tsx'
import { RankBadge } from '../../ui/RankBadge.tsx'
import { Rating } from '../../ui/Rating.tsx'
import { VerdictMark } from '../profile/VerdictMark.tsx'
import { playerAt, seatedIn } from './board.ts'
import styles from './Matchup.module.css'
import { NextDuel } from './NextDuel.tsx'

type Duelist = Facts['duelists'][number]

const Standing = ({ rank, rating }: Duelist) =>
  rank ? (
    <>
      <RankBadge rank={rank} /> {rating && <Rating {...rating} />}
    </>
  ) : (
    <i>Guest</i>
  )

const Form = ({ form }: Duelist) =>
  form.length === 0 ? (
    <i>None yet</i>
  ) : (
    // biome-ignore lint/suspicious/noArrayIndexKey: a verdict is its place
    form.map((verdict, place) => <VerdictMark key={place} verdict={verdict} />)
  )

interface MatchupProps {
  board: Board
  match: string | undefined
}

/** The two duelists side by side: rank, form and head-to-head, and when they next meet. */
export function Matchup({ board, match }: MatchupProps) {
  const { tournament, series } = board
  const params = { id: tournament.id, round: board.round, board: board.board }
  const version = [series.entrants, series.duels.filter(({ outcome }) => outcome).length]
  const { data } = useCall('GET /api/tournaments/:id/series/:round/:board', { params }, { version })
  const seeds = seatedIn(board, match)
  const duelists = seeds.flatMap((seed) => data?.duelists.find((each) => each.seed === seed) ?? [])

  const row = (title: string, show: (duelist: Duelist) => ReactNode) => (
    <tr>
      {duelists.map((duelist, side) => (
        <Fragment key={duelist.seed}>
          {side > 0 && <th scope="row">{title}</th>}
          <td>{show(duelist)}</td>
        </Fragment>
      ))}
    </tr>
  )
  const [left, right] = seeds.map((seed) => {
    const player = playerAt(board, seed)
    return (
      <th key={seed} scope="col">
        {player && <Portrait of={player} />}
        <bdi>{markedName(player)}</bdi>
      </th>
    )
  })
  return (
    <section className={clsx('parchment', styles.matchup)} aria-label="Matchup">
      <table>
        <thead>
          <tr>
            {left}
            <td>
              <i>vs</i>
            </td>
            {right}
          </tr>
        </thead>
        {data && (
          <tbody>
            {row('Rank', Standing)}
            {row('Form', Form)}
            {row('Head to head', ({ wins }) => (
              <b>{wins}</b>
            ))}
          </tbody>
        )}
      </table>
      {data && data.draws > 0 && <p className="soft">They have drawn {data.draws}.</p>}
      <NextDuel board={board} />
    </section>
  )
}
