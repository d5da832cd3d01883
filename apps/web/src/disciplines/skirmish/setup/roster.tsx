import type { Bot } from '@wandplay/bots'
import type { Opponent } from '../../../match/screen.ts'
import { Portrait } from '../../../scene/Portrait.tsx'
import type { Mood } from '../../../scene/wizard/Head.tsx'

type Named = Pick<Bot, 'id' | 'name' | 'style' | 'look'>

const offered = ({ id, name, style, look }: Named, temper: string, mood: Mood): Opponent => ({
  id,
  name,
  style,
  temper,
  portrait: <Portrait large of={{ id, look }} mood={mood} />,
})

export const hardOpponent = (master: Named) => offered(master, 'Hard', 'fierce')

/** A discipline's two built-in opponents, for its `SetupForm`. */
export const rosterOf = (practice: Named, master: Named) => [
  offered(practice, 'Practice', 'calm'),
  hardOpponent(master),
]
