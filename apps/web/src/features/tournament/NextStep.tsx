import { isFast, markedName, type Tournament } from '@wandplay/protocol'
import { opponentIn } from '@wandplay/rules/tournament'
import type { ReactNode } from 'react'
import { usePlayer } from '../../data/identity.ts'
import { Countdown } from './Countdown.tsx'
import { hasRoundsToCome, isKnockedOut, liveDuelOf, seriesOf } from './series.ts'
import { momentOf, ordinal } from './wording.ts'

interface NextStepProps {
  tournament: Tournament
  you: number | null
}

function Start({ tournament }: Pick<NextStepProps, 'tournament'>) {
  const { startsAt, time, organiser, obstacle } = tournament
  const own = usePlayer()?.id === organiser.id
  if (startsAt !== null && startsAt >= time) {
    return (
      <>
        It begins <Countdown to={startsAt} />, on {momentOf(startsAt)}.
      </>
    )
  }
  return (
    <>
      {startsAt !== null && `It could not start at its set time. ${(!own && obstacle) || ''} `}
      It begins when{' '}
      {own ? (
        'you start'
      ) : (
        <>
          <bdi>{markedName(organiser)}</bdi> starts
        </>
      )}{' '}
      it.
    </>
  )
}

function whileRunning(tournament: Tournament, you: number): ReactNode {
  const { entrants, format, rounds, roundCount } = tournament
  const left = entrants[you]?.left
  if (left === 'removed') return 'You have been removed from this tournament.'
  if (left) {
    const why =
      left === 'absent' ? 'You missed your duel, and are paired no more.' : 'You withdrew.'
    return hasRoundsToCome(tournament) ? `${why} Rejoin to play in any later round.` : why
  }
  if (isKnockedOut(tournament, you)) return 'You are out. Stay to see who takes the cup.'

  const series = seriesOf(tournament, you)
  const last = rounds.length === roundCount
  if (!series || series.verdict) {
    if (last) return 'You have no more to play. The places are settled when the last duel ends.'
    if (!series) return 'You are in, and will be paired when this round ends.'
    const done =
      series.verdict?.by === 'bye'
        ? format === 'league'
          ? 'You rest this round.'
          : 'You have a bye.'
        : format === 'knockout'
          ? 'You are through.'
          : 'Your round is done.'
    return `${done} Your next duel comes when the rest of this round ends.`
  }

  const opponent = <bdi>{markedName(entrants[opponentIn(series, you) ?? -1]?.player)}</bdi>
  if (liveDuelOf(series)) {
    return (
      <>
        Your duel with {opponent} is {format === 'league' ? 'open' : 'under way'}.
      </>
    )
  }
  if (tournament.paused) return <>You meet {opponent} next.</>
  if (series.engaged) {
    const whose = series.engaged.includes(you) ? 'your' : 'their'
    return (
      <>
        Your duel with {opponent} begins when {whose} other rated duel is over.
      </>
    )
  }
  return (
    <>
      Your {series.duels.length > 0 && 'next '}duel with {opponent} begins{' '}
      <Countdown to={series.nextAt ?? 0} />.
    </>
  )
}

function whileWatching({ rounds }: Tournament): ReactNode {
  const round = rounds.at(-1) ?? []
  const starts = round.flatMap(({ nextAt }) => nextAt ?? [])
  if (round.some(liveDuelOf) || starts.length === 0) return 'Pick any duel below to watch it.'
  return (
    <>
      The next duel begins <Countdown to={Math.min(...starts)} />.
    </>
  )
}

/** What holds for everyone: a pause, or the round's deadline. */
function Pace({ tournament: { paused, deadline, organiser } }: Pick<NextStepProps, 'tournament'>) {
  const own = usePlayer()?.id === organiser.id
  if (paused) {
    return (
      <>
        The tournament is paused until{' '}
        {own ? (
          'you resume'
        ) : (
          <>
            <bdi>{markedName(organiser)}</bdi> resumes
          </>
        )}{' '}
        it.
      </>
    )
  }
  return (
    deadline && (
      <>
        The round closes <Countdown to={deadline} />, on {momentOf(deadline)}.
      </>
    )
  )
}

/** What the viewer should do now, or wait for. */
export function NextStep({ tournament, you }: NextStepProps) {
  const { status, clock, standings, entrants, winner, rated } = tournament
  if (status === 'cancelled') return 'This tournament was called off.'
  if (status === 'open') {
    return (
      <>
        {you !== null
          ? 'You are in. '
          : rated
            ? 'It is rated, so it is for accounts. '
            : 'Anyone can enter, guests too. '}
        <Start tournament={tournament} />
        {you !== null &&
          (!isFast(clock)
            ? ' Your duels will wait for you on the home page.'
            : ' Keep any page of this site open, and you will be called to your duel.')}
      </>
    )
  }
  if (status === 'over') {
    if (!winner) return 'It ended with no winner. Nobody can win without making a move.'
    const place = standings.find(({ seed }) => seed === you)?.place
    if (!place) return 'Every duel can be replayed below.'
    if (entrants[you ?? -1]?.player.id === winner.id) return 'The cup is yours. Well dueled.'
    const shared = standings.filter((other) => other.place === place).length > 1
    return `You finished ${shared ? 'joint ' : ''}${ordinal(place)} of ${entrants.length}.`
  }
  return (
    <>
      {you === null ? whileWatching(tournament) : whileRunning(tournament, you)}{' '}
      <Pace tournament={tournament} />
    </>
  )
}
