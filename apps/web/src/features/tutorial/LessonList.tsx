import clsx from 'clsx'
import { LESSONS } from './lessons.ts'
import styles from './Tutorial.module.css'

interface LessonListProps {
  current: number
  finished: readonly number[]
  onChoose(lesson: number): void
}

export const LessonList = ({ current, finished, onChoose }: LessonListProps) => (
  <nav className={clsx('panel', styles.lessons)} aria-label="Lessons">
    <h2>Learn to duel</h2>
    <ol>
      {LESSONS.map(({ title }, lesson) => (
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
      <kbd>1</kbd> to <kbd>6</kbd> play a move, and <kbd>Enter</kbd> goes on.
    </p>
  </nav>
)
