import { counted } from '../counted.ts'
import { inSeat } from '../skirmish/seats.ts'
import { feetTo, foesByDistance, movesAgainst } from './declaring.ts'
import { type Viewpoint, viewpointOf } from './duel.ts'
import { ask, type Fray } from './fray.ts'
import { isDeflection, type Move, moveTitle } from './moves.ts'
import { hpLeft } from './sheet.ts'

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

/** Asks a seat whose turn has come what it does instead of deflecting. Null keeps the deflection. */
export function askHolder(fray: Fray, seat: number, foesToCome: number): Move | null {
  const viewpoint = viewpointOf(fray, seat)
  const rest =
    foesToCome === 0
      ? 'No foe is still to act'
      : `${counted(foesToCome, 'foe is', 'foes are')} still to act`
  const prompt = `Your turn has come with your deflection unspent, and ${hpLeft(viewpoint.sheet)} HP. ${rest}. Keep it up, or act instead?`
  const [title, moves] = ask(fray, seat, prompt, alternativesFor(viewpoint))
  if (moves.length === 0) return null

  const targets = moves.map((move): [string, Move] => {
    const { target = seat } = move
    // An answer is replayed, and away from a table only the record's script has names.
    const name = fray.rules.refereed ? inSeat(fray.duelists, target).name : null
    const { vitals, condition } = inSeat(viewpoint.scene.duelists, target)
    const looks = [!name && vitals?.calling, condition, `${feetTo(viewpoint, target)} feet`]
    const who = name ? `${name} (${target + 1})` : `Seat ${target + 1}`
    return [`${who}: ${looks.filter(Boolean).join(', ')}`, move]
  })
  return ask(fray, seat, `${title}: at whom?`, new Map(targets))[1]
}
