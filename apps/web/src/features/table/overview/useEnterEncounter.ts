import { matchPath, type Table } from '@wandplay/protocol'
import { useEffect, useRef, useState } from 'react'
import { useLocation } from 'wouter'
import { usePlayer } from '../../../data/identity.ts'
import { encounterUnderWay, isFighting } from '../../../data/useTable.ts'

/** Nobody is brought into an encounter twice, so they can step out to look at the table. */
export const entered = new Set<string>()

/** Brings the viewer into an encounter that has a part for them, or that begins as they look on. */
export function useEnterEncounter(table: Table) {
  const [, navigate] = useLocation()
  const player = usePlayer()
  const id = encounterUnderWay(table)?.id
  const [foundUnderWay] = useState(id)
  const hasPart = table.characters.some(
    (character) => player && character.player?.id === player.id && isFighting(table, character),
  )
  const called = hasPart || (table.role !== 'visitor' && id !== foundUnderWay)
  // One who has lost their part, and is given one again, is called anew.
  const hadPart = useRef(hasPart)
  useEffect(() => {
    if (id && hasPart && !hadPart.current) entered.delete(id)
    hadPart.current = hasPart
    if (!id || !called || entered.has(id)) return
    entered.add(id)
    navigate(matchPath(id))
  }, [id, hasPart, called, navigate])
}
