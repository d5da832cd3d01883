import type { View } from '@wandplay/protocol'
import type { Phase } from '../../../scene/usePlayback.ts'
import { POSES, type Pose } from '../../../scene/wizard/pose.ts'
import type { Bearing } from '../../../scene/wizard/Wizard.tsx'
import type { Beat, Duelist, Manner } from '../cast/cast.ts'
import type { Mark } from './marks.ts'

const GESTURES: Record<Manner, Pose> = {
  bolt: POSES.cast,
  burst: POSES.cast,
  ward: POSES.ward,
  heal: POSES.salute,
  backfire: POSES.puzzled,
  fizzle: POSES.puzzled,
  swing: POSES.lunge,
  none: POSES.guard,
}

const SWORD_REACH = 205

export const gestureOf = (beat: Beat) => beat.pose ?? GESTURES[beat.manner]

export const involves = ({ caster, targets = [], floats = [] }: Beat, seat: number) =>
  caster === seat || targets.includes(seat) || floats.some((float) => float.seat === seat)

/** How a duelist stands between reveals. */
export function atRest({ out, mood = 'calm' }: Duelist, seat: number, view: View): Bearing {
  if (out) return { pose: out === 'resignation' ? POSES.bow : POSES.slump, mood: 'spent' }
  if (view.result?.winner === view.seats[seat]?.side) return { pose: POSES.salute, mood: 'glad' }
  if (view.result) return { pose: POSES.bow, mood: 'spent' }
  if (view.locked[seat]) return { pose: POSES.ready, mood: 'fierce' }
  return { pose: POSES.guard, mood }
}

/** How a duelist stands at one moment of a beat. */
export function inBeat(beat: Beat, seat: number, phase: Phase): Bearing {
  const { caster, manner, floats = [], resisted = [] } = beat
  const hurt = floats.some((float) => float.seat === seat && (float.tone ?? 'bad') === 'bad')
  const blownBack = seat === caster && manner === 'backfire'
  // A caster who pays for a spell still holds the gesture, for its light to spring from.
  const reels = seat === caster ? blownBack || (hurt && manner === 'none') : hurt
  if (phase === 'impact' && reels) return { pose: POSES.struck, mood: 'hurt' }
  if (seat === caster && (manner !== 'none' || beat.pose)) {
    if (phase === 'windUp') return { pose: POSES.windUp, mood: 'fierce' }
    const pose = gestureOf(beat)
    return { pose, mood: hurt ? 'hurt' : pose === POSES.puzzled ? 'startled' : 'fierce' }
  }
  if (resisted.includes(seat) && phase !== 'windUp') return { pose: POSES.ward, mood: 'fierce' }
  const mended = manner === 'heal' && involves(beat, seat)
  return { pose: POSES.guard, mood: mended ? 'glad' : 'calm' }
}

/** The marks during a beat: the caster turns to the target, and closes in to swing. */
export function marksIn({ caster, targets = [], manner }: Beat, marks: readonly Mark[]) {
  const own = marks[caster]
  const aim = marks[targets.find((seat) => seat !== caster) ?? -1]
  if (!own || !aim) return marks
  const facing = aim.x > own.x ? 1 : -1
  const closes = manner === 'swing' && Math.abs(aim.x - own.x) > SWORD_REACH
  return marks.with(
    caster,
    closes ? { ...aim, x: aim.x - facing * SWORD_REACH, y: aim.y + 4, facing } : { ...own, facing },
  )
}
