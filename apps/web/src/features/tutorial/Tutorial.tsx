import { type Move, movesOf, narrate } from '@wandplay/rules/wizardly'
import clsx from 'clsx'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Arena } from '../../disciplines/wizardly/Arena.tsx'
import { describeScene } from '../../disciplines/wizardly/describe.ts'
import { Chart } from '../../disciplines/wizardly/guide/Chart.tsx'
import { Moves } from '../../disciplines/wizardly/Moves.tsx'
import layout from '../../match/layout.module.css'
import bar from '../../match/RoundBar.module.css'
import { Portrait } from '../../scene/Portrait.tsx'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { useKeys } from '../../ui/useKeys.ts'
import { readBookmark, setBookmark } from './bookmark.ts'
import {
  consequenceOf,
  drillOf,
  endsCourse,
  endsLesson,
  isRight,
  lessonOf,
  onward,
  type Progress,
  placeOf,
  startOf,
} from './course.ts'
import { LessonList } from './LessonList.tsx'
import { LESSONS } from './lessons.ts'
import { NAMES, viewOf } from './lessonView.ts'
import styles from './Tutorial.module.css'
import { TUTOR } from './tutor.ts'
import { useLessons } from './useLessons.ts'

const DISCIPLINE = 'wizardly'

const onwardLabel = (progress: Progress) =>
  endsLesson(progress) ? 'Next lesson' : isRight(progress) ? 'Continue' : 'Try again'

/** Opens where this browser left off, or else at the first lesson that the player has not finished. */
export function Tutorial({ graduation }: { graduation: ReactNode }) {
  const lessons = useLessons(DISCIPLINE)
  const [start, setStart] = useState(() => placeOf(readBookmark(DISCIPLINE)))
  if (!start && !lessons.loading) {
    const unfinished = [...LESSONS.keys()].find((lesson) => !lessons.finished.includes(lesson))
    setStart(startOf(unfinished ?? 0))
  }
  return start ? <Course start={start} lessons={lessons} graduation={graduation} /> : <Loading />
}

interface CourseProps {
  start: Progress
  lessons: ReturnType<typeof useLessons>
  /** What stands in place of the moves at the end. */
  graduation: ReactNode
}

function Course({ start, lessons, graduation }: CourseProps) {
  const [progress, setProgress] = useState(start)
  // A new take is a new arena, so that going back does not play the round before once more.
  const [take, setTake] = useState(0)
  const view = viewOf(progress)
  const { title, drills } = lessonOf(progress)
  const { ask, praise, hint } = drillOf(progress)
  const exchange = progress.tried && view.rounds.at(-1)?.events[0]
  const right = isRight(progress)
  const finished = endsCourse(progress)
  const speech = !exchange ? ask : right ? praise : `${consequenceOf(exchange)} ${hint}`

  // Each new speech takes the focus: a screen reader says it, and Tab leads on to the answer.
  const spoken = useRef<HTMLParagraphElement>(null)
  const shown = useRef(progress)
  useEffect(() => {
    if (shown.current !== progress) spoken.current?.focus({ preventScroll: true })
    shown.current = progress
  }, [progress])

  useEffect(() => {
    setBookmark(DISCIPLINE, progress)
    // A reload stays at the end, but whoever leaves it and comes back wants a lesson.
    return endsCourse(progress) ? () => setBookmark(DISCIPLINE, null) : undefined
  }, [progress])

  function answer(tried: Move) {
    const answered = { ...progress, tried }
    setProgress(answered)
    if (endsLesson(answered)) lessons.finish(answered.lesson)
  }
  function retake(next: Progress) {
    setProgress(next)
    setTake(take + 1)
  }
  function turnTo(lesson: number) {
    retake(startOf(lesson))
    scrollTo(0, 0)
  }
  const goOn = () => (right && !endsLesson(progress) ? setProgress : retake)(onward(progress))
  useKeys({ Enter: exchange && !finished ? goOn : undefined })

  return (
    <div className={layout.duel}>
      <PageTitle title="Learn to duel" className="visually-hidden" />
      <div className={clsx(layout.floor, styles.floor)}>
        <div className={bar.bar}>
          <h2>
            Lesson {progress.lesson + 1}: {title}
          </h2>
          <p className={bar.watchers}>
            Step {progress.passed.length + 1} of {drills.length}
          </p>
        </div>
        <Arena key={take} view={view} names={NAMES} emote={null} />
        <section
          className={styles.tutor}
          data-verdict={exchange ? (right ? 'right' : 'wrong') : undefined}
          aria-label={TUTOR.name}
        >
          <Portrait of={TUTOR} mood={!exchange ? 'calm' : right ? 'glad' : 'fierce'} />
          <p key={speech} ref={spoken} tabIndex={-1}>
            {exchange && (
              <span className="visually-hidden">{narrate(exchange, NAMES).join(' ')} </span>
            )}
            {speech}
          </p>
        </section>
        {finished ? (
          graduation
        ) : (
          <div className={styles.answers}>
            <div inert={Boolean(exchange)}>
              <Moves
                view={view}
                seat={0}
                names={NAMES}
                pending={null}
                onMove={(pick) => answer(movesOf(pick)[0])}
                unprompted
              />
            </div>
            {exchange && (
              <Button
                look="large primary"
                className={styles.onward}
                aria-keyshortcuts="Enter"
                onClick={goOn}
              >
                {onwardLabel(progress)}
              </Button>
            )}
          </div>
        )}
        <p className="visually-hidden">{describeScene(view, NAMES).join(' ')}</p>
      </div>
      <div className={layout.side}>
        {lessons.failure && (
          <div>
            <Failure message={`Your progress was not saved. ${lessons.failure}`} />
            <Button onClick={lessons.retry}>Save it again</Button>
          </div>
        )}
        <LessonList current={progress.lesson} finished={lessons.finished} onChoose={turnTo} />
        <section className={clsx('parchment', styles.chart)}>
          <h2>What beats what</h2>
          <Chart />
        </section>
      </div>
    </div>
  )
}
