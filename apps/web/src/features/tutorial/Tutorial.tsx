import clsx from 'clsx'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { Course } from '../../match/course.ts'
import layout from '../../match/layout.module.css'
import { tellRound } from '../../match/narration.ts'
import bar from '../../match/RoundBar.module.css'
import type { Screen } from '../../match/screen.ts'
import { Portrait } from '../../scene/Portrait.tsx'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { useKeys } from '../../ui/useKeys.ts'
import { readBookmark, setBookmark } from './bookmark.ts'
import { LessonList } from './LessonList.tsx'
import { NAMES, viewOf } from './lessonView.ts'
import {
  drillOf,
  endsCourse,
  endsLesson,
  isRight,
  lessonOf,
  onward,
  type Progress,
  placeOf,
  startOf,
} from './progress.ts'
import styles from './Tutorial.module.css'
import { TUTOR } from './tutor.ts'
import { useLessons } from './useLessons.ts'

interface TutorialProps {
  title: string
  course: Course
  screen: Screen
  /** What stands in place of the moves at the end. */
  graduation: ReactNode
}

/** Opens where this browser left off, or else at the first lesson that the player has not finished. */
export function Tutorial(props: TutorialProps) {
  const { course } = props
  const lessons = useLessons(course.rules.id)
  const [start, setStart] = useState(() => placeOf(course, readBookmark(course.rules.id)))
  if (!start && !lessons.loading) {
    const unfinished = course.lessons.findIndex((_, lesson) => !lessons.finished.includes(lesson))
    setStart(startOf(Math.max(0, unfinished)))
  }
  return start ? <Classroom {...props} start={start} lessons={lessons} /> : <Loading />
}

interface ClassroomProps extends TutorialProps {
  start: Progress
  lessons: ReturnType<typeof useLessons>
}

function Classroom({ title, course, screen, graduation, start, lessons }: ClassroomProps) {
  const [progress, setProgress] = useState(start)
  // A new take is a new arena, so that going back does not play the round before once more.
  const [take, setTake] = useState(0)
  const { Moves = screen.Moves, Aside } = course
  const view = viewOf(course, progress)
  const lesson = lessonOf(course, progress)
  const { ask, praise, hint } = drillOf(course, progress)
  const played = progress.tried === null ? undefined : view.rounds.at(-1)
  const right = isRight(course, progress)
  const last = endsLesson(course, progress)
  const finished = endsCourse(course, progress)
  const consequence = played && (course.consequenceOf?.(played) ?? 'That is not what I asked.')
  const speech = !played ? ask : right ? praise : `${consequence} ${hint}`

  const arena = useRef<HTMLDivElement>(null)
  // Each new speech takes the focus: a screen reader says it, and Tab leads on to the answer.
  const spoken = useRef<HTMLParagraphElement>(null)
  const shown = useRef(progress)
  useEffect(() => {
    if (shown.current !== progress) spoken.current?.focus({ preventScroll: true })
    shown.current = progress
  }, [progress])

  useEffect(() => {
    const { id } = course.rules
    setBookmark(id, progress)
    // A reload stays at the end, but whoever leaves it and comes back wants a lesson.
    return finished ? () => setBookmark(id, null) : undefined
  }, [course, progress, finished])

  function answer(tried: unknown) {
    const answered = { ...progress, tried }
    setProgress(answered)
    if (endsLesson(course, answered)) lessons.finish(answered.lesson)
    // A long hand has had the arena scrolled out of sight.
    arena.current?.scrollIntoView({ block: 'nearest' })
  }
  function retake(next: Progress) {
    setProgress(next)
    setTake(take + 1)
  }
  function turnTo(lesson: number) {
    retake(startOf(lesson))
    scrollTo(0, 0)
  }
  const goOn = () => (right && !last ? setProgress : retake)(onward(course, progress))
  useKeys({ Enter: played && !finished ? goOn : undefined })

  return (
    <div className={clsx(layout.duel, !Aside && styles.longHand)}>
      <PageTitle title={title} className="visually-hidden" />
      <div className={clsx(layout.floor, styles.floor)}>
        <div className={bar.bar}>
          <h2>
            Lesson {progress.lesson + 1}: {lesson.title}
          </h2>
          <p className={bar.watchers}>
            Step {progress.passed.length + 1} of {lesson.drills.length}
          </p>
        </div>
        <div ref={arena}>
          <screen.Arena key={take} view={view} names={NAMES} emote={null} />
        </div>
        <section
          className={styles.tutor}
          data-verdict={played ? (right ? 'right' : 'wrong') : undefined}
          aria-label={TUTOR.name}
        >
          <Portrait of={TUTOR} mood={!played ? 'calm' : right ? 'glad' : 'fierce'} />
          <p key={speech} ref={spoken} tabIndex={-1}>
            {played && (
              <span className="visually-hidden">
                {tellRound({ screen, view, names: NAMES }, played)}{' '}
              </span>
            )}
            {speech}
          </p>
        </section>
        {finished ? (
          graduation
        ) : (
          <div className={styles.answers}>
            <div inert={Boolean(played)}>
              <Moves
                view={view}
                seat={0}
                names={NAMES}
                pending={null}
                PlayedMove={screen.PlayedMove}
                onMove={answer}
              />
            </div>
            {played && (
              <Button
                look="large primary"
                className={styles.onward}
                aria-keyshortcuts="Enter"
                onClick={goOn}
              >
                {last ? 'Next lesson' : right ? 'Continue' : 'Try again'}
              </Button>
            )}
          </div>
        )}
        <p className="visually-hidden">{screen.describeScene(view, NAMES).join(' ')}</p>
      </div>
      <div className={layout.side}>
        {lessons.failure && (
          <div>
            <Failure message={`Your progress was not saved. ${lessons.failure}`} />
            <Button onClick={lessons.retry}>Save it again</Button>
          </div>
        )}
        <LessonList
          title={title}
          course={course}
          current={progress.lesson}
          finished={lessons.finished}
          onChoose={turnTo}
        />
        {Aside && <Aside />}
      </div>
    </div>
  )
}
