import { counted } from '../counted.ts'
import { inSeat } from '../skirmish/seats.ts'
import { feetTo, foesByDistance, movesAgainst } from './declaring.ts'
import type { Guard } from './deflection.ts'
import { isWeapon, kindTitle } from './device.ts'
import { type Viewpoint, viewpointOf } from './duel.ts'
import { ask, type Fray } from './fray.ts'
import { isDeflection, type Move, moveTitle } from './moves.ts'

export const KEEP_DEFLECTING = 'Keep deflecting'

/** The options of a held deflection's question, each with the moves that it stands for. */
export function alternativesFor(viewpoint: Viewpoint) {
  const offers = new Map<string, Move[]>([[KEEP_DEFLECTING, []]])
  for (const move of movesAgainst(viewpoint, foesByDistance(viewpoint))) {
    if (isDeflection(move) || move.action === 'wait') continue
    const title = move.spell ? `Cast ${moveTitle(move)}` : moveTitle(move)
    offers.set(title, [...(offers.get(title) ?? []), move])
  }
  return offers
}

/** What keeping this deflection up can still do. */
function prospectOf({ device }: Guard, foesToCome: number) {
  if (foesToCome === 0) return 'No foe is still to act.'
  const meets = isWeapon(device) ? 'a blow or a spell' : 'a spell, but no blow'
  return `${counted(foesToCome, 'foe is', 'foes are')} still to act, and your ${kindTitle(device.kind)} is held against ${meets}.`
}

/** Asks a seat whose turn has come what it does instead of deflecting. Null keeps the deflection. */
export function askHolder(fray: Fray, seat: number, guard: Guard, foesToCome: number): Move | null {
  const viewpoint = viewpointOf(fray, seat)
  const sofar = { events: fray.events, scene: viewpoint.scene }
  const prompt = `Your turn has come. ${prospectOf(guard, foesToCome)} Keep deflecting, or act instead?`
  const [title, moves] = ask(fray, seat, prompt, alternativesFor(viewpoint), { sofar })
  if (moves.length < 2) return moves[0] ?? null

  const offers = new Map<string, Move>()
  const aims = moves.map((move) => {
    const { target = seat } = move
    // An answer is replayed, and away from a table only the record's script has names.
    const name = fray.rules.refereed ? inSeat(fray.duelists, target).name : null
    const { vitals, condition } = inSeat(viewpoint.scene.duelists, target)
    const looks = [!name && vitals?.calling, condition, `${feetTo(viewpoint, target)} feet`]
      .filter(Boolean)
      .join(', ')
    offers.set(`${name ? `${name} (${target + 1})` : `Seat ${target + 1}`}: ${looks}`, move)
    return { seat: target, looks }
  })
  return ask(fray, seat, `${title}: at whom?`, offers, { aims, sofar })[1]
}
