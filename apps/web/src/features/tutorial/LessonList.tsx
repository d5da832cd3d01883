import clsx from 'clsx'
import type { Course } from '../../match/course.ts'
import styles from './Tutorial.module.css'

interface LessonListProps {
  title: string
  course: Course
  current: number
  finished: readonly number[]
  onChoose(lesson: number): void
}

export const LessonList = ({ title, course, current, finished, onChoose }: LessonListProps) => (
  <nav className={clsx('panel', styles.lessons)} aria-label="Lessons">
    <h2>{title}</h2>
    <ol>
      {course.lessons.map(({ title }, lesson) => (
        <li key={title}>
          <button
            type="button"
            aria-current={lesson === current ? 'step' : undefined}
            onClick={() => onChoose(lesson)}
          >
            <span className={styles.numeral}>{lesson + 1}</span> {title}{' '}
            {finished.includes(lesson) && <small className={styles.done}>Done</small>}
          </button>
        </li>
      ))}
    </ol>
    <p className="keys">
      Number keys choose, and <kbd>Enter</kbd> goes on.
    </p>
  </nav>
)
