import { inSeat } from '../skirmish/seats.ts'
import { type Clash, mend, wound } from './clash.ts'
import type { Lasting } from './duel.ts'
import { lose } from './magician.ts'

const waned = <Kind>({ kind, rounds }: Lasting<Kind>) =>
  rounds > 1 ? { kind, rounds: rounds - 1 } : null

/** Lasting spells of earlier rounds work again, at strength 1. One cast this round takes their place. */
export function linger(clash: Clash, seat: number) {
  const { ill, aid } = inSeat(clash.before, seat)
  const { bracing, tended, dispelled } = inSeat(clash.stances, seat)
  const duelist = inSeat(clash.after, seat)
  if (ill && (bracing || tended)) {
    clash.events.push({ type: 'linger', seat, kind: ill.kind, ended: true })
  } else if (ill) {
    if (ill.kind === 'wound') wound(clash, seat, 1)
    else duelist.edge -= 1
    duelist.ill ??= waned(ill)
    clash.events.push({ type: 'linger', seat, kind: ill.kind })
  }

  if (!aid || dispelled) return
  const { kind } = aid
  duelist.aid ??= waned(aid)
  if (kind === 'mend') clash.events.push({ type: 'linger', seat, kind, ...mend(clash, seat, 1) })
  if (kind === 'kindle') {
    duelist.edge += 1
    clash.events.push({ type: 'linger', seat, kind })
  }
}

/** Without this, whoever only braced and mended would outlast a foe whose every spell may strain. */
export function tollIdling({ edition, before, after, stances, events }: Clash, seat: number) {
  if (edition.patience === null) return
  const { side, idle, held } = inSeat(before, seat)
  if (stances.some(({ attacking }, each) => attacking && before[each]?.side === side)) return
  const duelist = inSeat(after, seat)
  duelist.idle = held ? idle : idle + 1
  if (held || duelist.idle <= edition.patience) return
  duelist.sheet = lose(duelist.sheet, 'strain', 1)
  events.push({ type: 'pent', seat })
}
