import { type Exchange, MOVE_TITLES, type Move, wizardly } from '@wandplay/rules/wizardly'
import clsx from 'clsx'
import type { Course } from '../../match/course.ts'
import type { MovesProps } from '../../match/screen.ts'
import type { DuelView } from './board/view.ts'
import styles from './course.module.css'
import { Chart } from './guide/Chart.tsx'
import { LESSONS } from './lessons.ts'
import { Moves } from './Moves.tsx'

function consequenceOf({ plays: [own], outcome }: Exchange) {
  if (own?.fumble === 'recover') return 'A fumble, and your wand is still on the floor.'
  if (own?.fumble) return 'A fumble: you broke your duty, so my move succeeded in full.'
  if (outcome.type !== 'success') return 'A Nil: both moves failed, and it cost us both.'
  if (outcome.seat === 0) {
    return outcome.by === 'initiative'
      ? 'The dice saved you, but it is not what I asked.'
      : 'That wins the round, but it is not what I asked.'
  }
  return `My ${MOVE_TITLES[outcome.move]} beats that.`
}

export const course: Course<Move, Exchange> = {
  rules: wizardly,
  lessons: LESSONS,
  // The pupil throws a 5 and the tutor a 2: a margin that no modifier in the lessons undoes.
  dice: { 6: [5, 2] },
  consequenceOf: ({ events }) => events.map(consequenceOf).join(' '),
  Moves: (props: MovesProps<DuelView>) => <Moves {...props} unprompted />,
  Aside: () => (
    <section className={clsx('parchment', styles.chart)}>
      <h2>What beats what</h2>
      <Chart />
    </section>
  ),
}
