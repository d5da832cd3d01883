import type { View } from '@wandplay/protocol'
import { useState } from 'react'
import { Link } from 'wouter'
import { lessonPath } from '../../data/paths.ts'
import { useAcademy } from '../../data/useAcademy.ts'
import { Portrait } from '../../scene/Portrait.tsx'
import { Button } from '../../ui/Button.tsx'
import { readBookmark, setBookmark } from './bookmark.ts'
import styles from './LessonOffer.module.css'
import { TUTOR } from './tutor.ts'
import { lessonsFinished } from './useLessons.ts'

/** Over the arena in a first practice duel, until the player moves or says no. */
export default function LessonOffer({ view: { id, discipline } }: { view: View }) {
  const { data } = useAcademy()
  const key = `${discipline}/offered`
  // The duel in which it was made, so that a reload makes it again and the next duel does not.
  const [offered, setOffered] = useState(() => readBookmark(key) ?? id)
  if (offered !== id || !data || lessonsFinished(data, discipline).length > 0) return null

  function decline() {
    setBookmark(key, 'declined')
    setOffered('declined')
  }
  return (
    <aside
      ref={() => setBookmark(key, readBookmark(key) ?? id)}
      className={styles.offer}
      aria-label="A lesson"
    >
      <Portrait of={TUTOR} mood="glad" />
      <p>New to this magic? I can teach it in three minutes.</p>
      <div>
        <Link href={`${lessonPath(discipline)}?duel=${id}`} className="button small primary">
          Take the lesson
        </Link>
        <Button look="quiet small" onClick={decline}>
          No, thanks
        </Button>
      </div>
    </aside>
  )
}
