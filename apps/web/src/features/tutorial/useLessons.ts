import type { Academy } from '@wandplay/protocol'
import { useState } from 'react'
import { ensurePlayer } from '../../data/identity.ts'
import { server } from '../../data/server.ts'
import { useAcademy } from '../../data/useAcademy.ts'
import { useAct } from '../../data/useAct.ts'

/** Counted from 0, where the server counts from 1. */
export const lessonsFinished = ({ lessons }: Academy, discipline: string) =>
  lessons.flatMap((each) => (each.discipline === discipline ? each.lesson - 1 : []))

/** The lessons of a discipline that the visitor has finished. The first of them makes a guest. */
export function useLessons(discipline: string) {
  const { data, error } = useAcademy()
  const [today, setToday] = useState<number[]>([])
  const { act, failure } = useAct()

  // All of this visit's, so that one lost on the way goes along with the next.
  const save = (lessons = today) =>
    act(async () => {
      await ensurePlayer()
      const body = { discipline, lessons: lessons.map((lesson) => lesson + 1) }
      await server.call('POST /api/academy/lessons', { body })
    })

  function finish(lesson: number) {
    const lessons = [...new Set([...today, lesson])]
    setToday(lessons)
    save(lessons)
  }

  const finished = [...(data ? lessonsFinished(data, discipline) : []), ...today]
  return { finished, loading: !data && !error, finish, failure, retry: () => save() }
}
