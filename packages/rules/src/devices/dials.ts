import { dialsFrom, type Knob, knob, toggle } from '../skirmish/knobs.ts'
import { inSeat } from '../skirmish/seats.ts'
import { lastSideStanding } from '../skirmish/sides.ts'
import { type Device, isOwned, kindTitle, MAX_PLUS, OWNER_LEVEL, PROFICIENCIES } from './device.ts'
import { AFFLICTIONS, type Duel, type Duelist, uncharmed, withPowersSettled } from './duel.ts'
import { deathOf } from './fray.ts'
import { edgeFor } from './ground.ts'
import { CIRCUMSTANCES, hpLeft, NUMBERS, type Sheet, saveOf, withDeviceDestroyed } from './sheet.ts'
import { usesLeft } from './spells.ts'

const MAX_ROUNDS = 200

function deviceKnobs(sheet: Sheet, device: Device, index: number) {
  const key = `device${index + 1}`
  const title = kindTitle(device.kind)
  const set = (change: Partial<Device>) => ({
    sheet: { ...sheet, devices: sheet.devices.with(index, { ...device, ...change }) },
  })
  const tier = PROFICIENCIES.indexOf(device.proficiency)
  return [
    toggle(`${key}.inHand`, `Has the ${title} in hand`, device.inHand, (inHand) => set({ inHand })),
    knob(`${key}.plus`, `Plus of the ${title}`, device.plus, [1, MAX_PLUS], (plus) =>
      set({ plus }),
    ),
    knob(
      `${key}.proficiency`,
      `Proficiency with the ${title} (0 Basic, 4 Grand Master)`,
      tier,
      [0, PROFICIENCIES.length - 1],
      (value) => set({ proficiency: inSeat(PROFICIENCIES, value) }),
    ),
    toggle(`${key}.destroyed`, `The ${title} is destroyed`, false, (destroyed) =>
      destroyed ? { sheet: withDeviceDestroyed(sheet, index) } : {},
    ),
  ]
}

function knobsOf(duelist: Duelist): Knob<Partial<Duelist>>[] {
  const { sheet, afflictions } = duelist
  const set = (change: Partial<Sheet>) => ({ sheet: { ...sheet, ...change } })
  const edge = edgeFor(duelist)
  const attuned = sheet.devices.some(({ bond }) => bond === 'attuned')
  const numbers = (Object.keys(NUMBERS) as (keyof typeof NUMBERS)[]).map((key) => {
    const { title, min, max } = NUMBERS[key]
    const least = key === 'level' && attuned ? OWNER_LEVEL : min
    return knob(key, title, key === 'save' ? saveOf(sheet) : sheet[key], [least, max], (value) =>
      set(
        key === 'hp' ? { hp: value, wounds: Math.max(0, value - hpLeft(sheet)) } : { [key]: value },
      ),
    )
  })
  return [
    knob('left', 'HP', hpLeft(sheet), [0, sheet.hp], (left) => set({ wounds: sheet.hp - left })),
    ...(Object.keys(CIRCUMSTANCES) as (keyof typeof CIRCUMSTANCES)[]).map((key) =>
      toggle(key, CIRCUMSTANCES[key], sheet[key], (on) => set({ [key]: on })),
    ),
    ...sheet.devices.flatMap((device, index) =>
      isOwned(device) ? deviceKnobs(sheet, device, index) : [],
    ),
    ...AFFLICTIONS.map((kind) =>
      knob(kind, `Rounds ${kind}`, afflictions[kind]?.rounds ?? 0, [0, MAX_ROUNDS], (rounds) => {
        const { [kind]: _, ...others } = afflictions
        return { afflictions: rounds ? { ...others, [kind]: { rounds, secret: false } } : others }
      }),
    ),
    ...(duelist.charm
      ? [toggle('charmed', 'Charmed', true, (still) => (still ? {} : uncharmed(duelist)))]
      : []),
    knob('place', 'Place, in feet from the middle', duelist.place, [-edge, edge], (place) => ({
      place,
    })),
    toggle(
      'supremacyUsed',
      'Has tried Lordly Supremacy',
      duelist.supremacyUsed,
      (supremacyUsed) => ({ supremacyUsed }),
    ),
    ...numbers,
    ...sheet.spells.map((spell, index) =>
      knob(`spell${index + 1}`, `${spell.name} left`, usesLeft(spell), [0, spell.uses], (left) =>
        set({ spells: sheet.spells.with(index, { ...spell, spent: spell.uses - left }) }),
      ),
    ),
  ]
}

export const DIALS = dialsFrom(knobsOf, (duel: Duel, seat, after) => {
  const before = inSeat(duel.duelists, seat)
  const [was, is] = [hpLeft(before.sheet) > 0, hpLeft(after.sheet) > 0]
  if (was && !is) Object.assign(after, { out: 'defeat', fate: deathOf(after) })
  if (!was && is && after.out === 'defeat') Object.assign(after, { out: null, fate: null })
  const duelists = withPowersSettled(duel.duelists.with(seat, after))
  const unchanged =
    (before.out === after.out && before.side === after.side) || duel.result?.by === 'limit'
  return {
    ...duel,
    duelists,
    result: unchanged ? duel.result : lastSideStanding(duelists, 'defeat'),
  }
})
