import type { PuzzleProgress } from '@wandplay/protocol'
import clsx from 'clsx'
import { Link, useLocation } from 'wouter'
import { TUTORIAL_PATH } from '../../data/paths.ts'
import styles from './Puzzle.module.css'
import { tellTurn } from './wording.ts'

/** The three kinds of puzzle, with the player's record in each. */
export function Kinds({ progress }: { progress: PuzzleProgress | undefined }) {
  const [path] = useLocation()
  const { daily, run } = progress ?? {}
  const longest = (best = 0) => (best > 0 ? ` Your best is ${best} in a row.` : '')
  const kinds = [
    {
      href: '/puzzles',
      title: 'Today’s puzzle',
      hint: `The same for everyone${daily ? `, and new at ${tellTurn(daily)}` : ''}.${longest(daily?.best)}`,
    },
    {
      href: '/puzzles/run',
      title: 'Endless run',
      hint: `Each is harder, until you miss one.${longest(run?.best)}`,
    },
    {
      href: '/puzzles/mistakes',
      title: 'Your mistakes',
      hint: 'Clear chances that you missed in your duels.',
    },
  ]
  return (
    <nav className={clsx('panel', styles.kinds)} aria-label="Puzzles">
      {kinds.map(({ href, title, hint }) => (
        <Link key={href} href={href} aria-current={href === path ? 'page' : undefined}>
          {title} <small>{hint}</small>
        </Link>
      ))}
      <p className="soft">
        One move is best by two points of win chance or more, and only your first answer counts. New
        to the game? <Link href={TUTORIAL_PATH}>Learn it first</Link>.
      </p>
    </nav>
  )
}
