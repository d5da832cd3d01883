import { REFEREE } from '../discipline.ts'
import { inSeat, nameAt } from '../skirmish/seats.ts'
import { attack } from './blow.ts'
import { getsOut, land } from './casting.ts'
import { afflict, ask, type Fray } from './fray.ts'
import type { Move } from './moves.ts'
import { castingOf, type Spell, spell } from './spells.ts'

type Outcome = (fray: Fray, seat: number, target: number) => void

const nothing: Outcome = () => {}

const conjured =
  (rules: Partial<Spell>): Outcome =>
  (fray, seat, target) => {
    const casting = castingOf(spell('', rules))
    if (getsOut(fray, seat, casting)) land(fray, seat, target, casting)
  }

const disarm: Outcome = (fray, _, target) => {
  const duelist = inSeat(fray.duelists, target)
  const devices = duelist.sheet.devices.map((device) => ({ ...device, inHand: false }))
  duelist.sheet = { ...duelist.sheet, devices }
  fray.effects.push({ type: 'disarmed', seat: target })
}

const SPELL_RULINGS = new Map<string, Outcome>([
  ['3d6 damage, save for half', conjured({ dice: 3, save: 'half' })],
  ['6d6 damage, save for half', conjured({ dice: 6, save: 'half' })],
  ['2d6 damage, no save', conjured({ dice: 2 })],
  ['4d6 over 40 feet, save for half', conjured({ dice: 4, area: 40, save: 'half' })],
  ['Binds for 2 rounds, save negates', conjured({ effect: 'hold', duration: 2, save: 'negates' })],
  ['Heals 3d6', conjured({ effect: 'heal', dice: 3 })],
  ['It works, and changes no number', (fray, seat) => getsOut(fray, seat, { source: 'memorized' })],
  ['Disallowed', nothing],
])

const DEED_RULINGS = new Map<string, Outcome>([
  ['It works, and changes no number', nothing],
  ['It counts as an attack', attack],
  ['The target drops their device', disarm],
  [
    'The target is stunned through next round',
    (fray, _, target) => afflict(fray, target, 'stunned', 2),
  ],
  ['It fails', nothing],
  ['Disallowed', nothing],
])

/** One question to the game master settles a spell or a deed that a player put in words. */
export function settleDescribed(fray: Fray, seat: number, move: Move) {
  const isSpell = move.action === 'cast'
  const target = move.target ?? seat
  const aim = target === seat ? '' : ` at ${nameAt(fray.duelists, target)}`
  const prompt = `${nameAt(fray.duelists, seat)} ${isSpell ? 'casts' : 'tries'} “${move.describe}”${aim}. What comes of it?`
  const rulings = new Map(isSpell ? SPELL_RULINGS : DEED_RULINGS)
  if (target === seat) rulings.delete('It counts as an attack')
  const [ruling, outcome] = ask(fray, REFEREE, prompt, rulings)
  fray.effects.push({ type: 'ruled', seat, ruling })
  outcome(fray, seat, target)
}
