import { type Condition, conditionOf } from '../skirmish/condition.ts'
import { inSeat, type SheetHolder, type Skirmish, type SkirmishScene } from '../skirmish/seats.ts'
import type { Combatant } from '../skirmish/sides.ts'
import { greatStrokeOf } from './champions.ts'
import { bestOf, type Device, type DeviceKind, isSymbol, works } from './device.ts'
import type { Rules } from './setup.ts'
import {
  armsOf,
  type Calling,
  hpLeft,
  isCaster,
  isUnseen,
  type Sheet,
  saveOf,
  shareLeft,
} from './sheet.ts'
import type { Creed } from './turning.ts'

export const AFFLICTIONS = ['spellchecked', 'bound', 'stunned'] as const
export type Affliction = (typeof AFFLICTIONS)[number]

export type Fate = 'slain' | 'destroyed' | 'turned' | 'prostrate'

/** What an encounter adds to a sheet, and everyone can see. */
interface Bearing extends Combatant {
  place: number
  fate: Fate | null
  /** The foe that a Tower of Faith stands against. */
  tower: number | null
  supremacyUsed: boolean
  /** A master deflected last round, and so has a bonus to initiative in this one. */
  quickened: boolean
  /** The cleric whose side it has taken, and the side that it left. */
  charm?: { by: number; side: number } | undefined
  /** The seat waits for its player's calling, and has the usual sheet meanwhile. */
  unchosen?: true
}

export interface Duelist extends SheetHolder<Sheet>, Bearing {
  /** Rounds left. The count is `secret` if a veiled caster's level could be read from it. */
  afflictions: Partial<Record<Affliction, { rounds: number; secret: boolean }>>
  /** Has a champion's strokes, which everyone knows and can count. */
  champion?: true
}

export type Duel = Skirmish<Rules, Duelist>

export interface Vitals extends Creed {
  calling: Calling
  hp: number
  full: number
  ac: number
  save: number
  caster: boolean
  devices: Pick<Device, 'kind' | 'plus' | 'proficiency' | 'inHand'>[]
}

/** A duelist as everyone sees them. */
export interface Figure extends Bearing {
  condition: Condition
  holds: DeviceKind
  surprised: boolean
  unseen: boolean
  afflictions: { kind: Affliction; rounds: number | null }[]
  /** Null for a veiled duelist. */
  vitals: Vitals | null
  /** A champion's, so that nobody has to count. */
  greatStroke?: ReturnType<typeof greatStrokeOf>
}

export type Scene = SkirmishScene<Rules, Figure>
export type Secret = Pick<Duelist, 'sheet'>

/** All that a seat knows, and so all that its choices may depend on. */
export interface Viewpoint extends Secret {
  scene: Scene
  seat: number
}

function vitalsOf(sheet: Sheet): Vitals {
  const { calling, level, nature, alignment, swornEnemy, ac } = sheet
  return {
    calling,
    level,
    nature,
    alignment,
    swornEnemy,
    hp: hpLeft(sheet),
    full: sheet.hp,
    ac,
    save: saveOf(sheet),
    caster: isCaster(sheet),
    devices: sheet.devices
      .filter(works)
      .map(({ kind, plus, proficiency, inHand }) => ({ kind, plus, proficiency, inHand })),
  }
}

function figureOf(duelist: Duelist): Figure {
  const { side, out, place, fate, tower, supremacyUsed, quickened, sheet, veiled } = duelist
  const figure: Figure = {
    side,
    out,
    place,
    fate,
    tower,
    supremacyUsed,
    quickened,
    condition: conditionOf(shareLeft(sheet)),
    holds: bestOf(sheet.devices, ({ inHand }) => inHand)?.kind ?? armsOf(sheet).weapon,
    surprised: sheet.surprised,
    unseen: isUnseen(sheet),
    afflictions: [],
    vitals: veiled ? null : vitalsOf(sheet),
  }
  for (const kind of AFFLICTIONS) {
    const lasting = duelist.afflictions[kind]
    if (lasting) figure.afflictions.push({ kind, rounds: lasting.secret ? null : lasting.rounds })
  }
  if (duelist.champion) figure.greatStroke = greatStrokeOf(sheet)
  if (duelist.charm) figure.charm = duelist.charm
  if (duelist.unchosen) figure.unchosen = true
  return figure
}

type Cast = Pick<Duel, 'rules' | 'duelists'>

export const sceneOf = ({ rules, duelists }: Cast): Scene => ({
  rules,
  duelists: duelists.map(figureOf),
})

export const viewpointOf = (duel: Cast, seat: number): Viewpoint => ({
  scene: sceneOf(duel),
  seat,
  sheet: inSeat(duel.duelists, seat).sheet,
})

/** What a Tower of Faith adds to this duelist's armour class and saves against a foe. */
export const towerAgainst = ({ tower, sheet }: Duelist, foe: number) =>
  tower === foe ? (bestOf(sheet.devices, isSymbol)?.plus ?? 0) : 0

export const uncharmed = ({ charm, side }: Duelist) => ({
  side: charm?.side ?? side,
  charm: undefined,
})

/** A Tower of Faith falls with its foe, its owner or its symbol, and a charm with its cleric. */
export const withPowersSettled = (duelists: readonly Duelist[]) =>
  duelists.map((each): Duelist => {
    const { tower, out, charm } = each
    const falls = tower !== null && (out || duelists[tower]?.out || !towerAgainst(each, tower))
    const settled = falls ? { ...each, tower: null } : each
    return charm && duelists[charm.by]?.out ? { ...settled, ...uncharmed(each) } : settled
  })
