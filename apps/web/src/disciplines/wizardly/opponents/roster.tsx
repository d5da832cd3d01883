import { WIZARDLY_OPPONENTS } from '@wandplay/bots'
import type { Mood } from '../../../scene/wizard/Head.tsx'
import type { Opponent } from '../../screen.ts'
import { guiseOf } from './guises.tsx'
import { Portrait } from './Portrait.tsx'

const TEMPERS: Record<(typeof WIZARDLY_OPPONENTS)[number]['id'], [string, Mood]> = {
  npc: ['Gentle', 'glad'],
  apprentice: ['Diligent', 'calm'],
  archmage: ['Formidable', 'calm'],
  mentalist: ['Merciless', 'fierce'],
}

export const ROSTER: readonly Opponent[] = WIZARDLY_OPPONENTS.map((billing) => {
  const [temper, mood] = TEMPERS[billing.id]
  const guise = guiseOf(`wizardly:${billing.id}`)
  return { ...billing, temper, portrait: <Portrait guise={guise} mood={mood} /> }
})
