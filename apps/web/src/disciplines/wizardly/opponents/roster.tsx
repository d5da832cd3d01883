import { WIZARDLY_OPPONENTS } from '@wandplay/bots'
import type { Opponent } from '../../../match/screen.ts'
import { Portrait } from '../../../scene/Portrait.tsx'
import type { Mood } from '../../../scene/wizard/Head.tsx'

const TEMPERS: Record<(typeof WIZARDLY_OPPONENTS)[number]['id'], [string, Mood]> = {
  npc: ['Gentle', 'glad'],
  apprentice: ['Diligent', 'calm'],
  archmage: ['Formidable', 'calm'],
  mentalist: ['Merciless', 'fierce'],
}

export const ROSTER: readonly Opponent[] = WIZARDLY_OPPONENTS.map((opponent) => {
  const [temper, mood] = TEMPERS[opponent.id]
  return { ...opponent, temper, portrait: <Portrait large of={opponent} mood={mood} /> }
})
