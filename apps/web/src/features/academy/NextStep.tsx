import type { Academy, AcademyOpponent } from '@wandplay/protocol'
import { Link } from 'wouter'
import { TUTORIAL_PATH } from '../../data/paths.ts'
import { FLAGSHIP } from '../../disciplines/registry.ts'
import { LESSONS } from '../../disciplines/wizardly/lessons.ts'
import { Portrait } from '../../scene/Portrait.tsx'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { TUTOR } from '../tutorial/tutor.ts'
import { lessonsFinished } from '../tutorial/useLessons.ts'
import { Graduate } from './Graduate.tsx'
import { Actions, Introduction } from './Introduction.tsx'
import { Meeting } from './Meeting.tsx'
import { useChallenge } from './useChallenge.ts'

const lessonsDone = (academy: Academy) =>
  lessonsFinished(academy, FLAGSHIP.id).filter((lesson) => lesson in LESSONS).length

export const nextIn = ({ opponents }: Academy) => opponents.find(({ status }) => status === 'open')

function Lessons({ done, first }: { done: number; first: AcademyOpponent }) {
  const { challenge, busy, failure } = useChallenge()
  return (
    <Introduction
      portrait={<Portrait large of={TUTOR} />}
      eyebrow={done > 0 ? `${done} of ${LESSONS.length} lessons done` : 'First step'}
      name={TUTOR.name}
      line="“Five minutes with me, and you will know which end of the wand to hold.”"
    >
      <Actions>
        <Link href={TUTORIAL_PATH} className="button primary">
          {done > 0 ? 'Go on with the lessons' : 'Take the lessons'}
        </Link>
        <Button look="" off={busy} onClick={() => challenge(first.id)}>
          Skip to {first.player.name}
        </Button>
      </Actions>
      <Failure message={failure} />
    </Introduction>
  )
}

/** The tutorial, until it is finished or skipped; then the first opponent unbeaten; then the end. */
export function NextStep({ academy }: { academy: Academy }) {
  const next = nextIn(academy)
  if (!next) return <Graduate />
  const done = lessonsDone(academy)
  const unmet = next === academy.opponents[0] && next.defeats === 0 && !next.match
  if (unmet && done < LESSONS.length) return <Lessons done={done} first={next} />
  return <Meeting opponent={next} as="Next" />
}
