import { capitalised, signed } from '@wandplay/rules'
import {
  ACTION_TITLES,
  type Action,
  armsOf,
  bestOf,
  type Casting,
  deflectorOf,
  isSymbol,
  isWand,
  isWeapon,
  type Move,
  roundsOf,
  type Sheet,
  SPELLCHECK_DIE,
  type Spell,
  STRIDE,
  spellcheckRounds,
  usesLeft,
  type Viewpoint,
  WEAPONS,
} from '@wandplay/rules/devices'
import { type GlyphName, glyphOf } from '../board/Glyph.tsx'
import type { Deed } from './draft.ts'

export interface Offer {
  deed: Deed
  title: string
  glyph: GlyphName
  note?: string
  text?: string
}

const SAVES = { none: 'no save', half: 'save for half', negates: 'save negates' }

export function tellSpell(spell: Spell | Casting, level: number): string {
  const { effect, dice, sides, area, duration, save } = spell
  const over = area ? ` over ${area} ft` : ''
  switch (effect) {
    case 'damage':
      return `${dice}d${sides}${over}, ${SAVES[save]}`
    case 'heal':
      return `Heals ${dice}d${sides}${over}`
    case 'hold':
      return `${roundsOf(duration)}${over}, ${SAVES[save]}`
    case 'spellcheck':
      return `Locks spells ${spellcheckRounds(1, level)}–${spellcheckRounds(SPELLCHECK_DIE, level)} rounds`
  }
}

function tellBlow(sheet: Sheet, added = 0) {
  const { weapon, plus } = armsOf(sheet)
  const bonus = plus + sheet.damageBonus + added
  return `d${WEAPONS[weapon].die}${bonus ? signed(bonus) : ''}`
}

export const tellAttack = (sheet: Sheet) =>
  `${capitalised(armsOf(sheet).weapon)}, ${tellBlow(sheet)}${sheet.attacks > 1 ? `, ${sheet.attacks} blows` : ''}`

export const tellSmash = (sheet: Sheet) => `One blow, ${tellBlow(sheet, sheet.smash)}`

const plain = (action: Action, text?: string): Offer => ({
  deed: { action },
  title: ACTION_TITLES[action],
  glyph: action,
  ...(text && { text }),
})

/** The cards that this sheet is dealt. */
export function offersTo({ scene, sheet }: Viewpoint): Offer[] {
  const symbol = bestOf(sheet.devices, isSymbol)
  const parrier = sheet.devices.find((device) => !isSymbol(device))
  return [
    plain('attack', tellAttack(sheet)),
    ...(sheet.smash ? [plain('smash', tellSmash(sheet))] : []),
    ...sheet.spells.map(
      (spell): Offer => ({
        deed: { action: 'cast', spell: spell.name },
        title: spell.name,
        glyph: glyphOf({ effect: spell.effect, wide: spell.area > 0 }),
        note: `×${usesLeft(spell)}`,
        text: tellSpell(spell, sheet.level),
      }),
    ),
    ...(parrier
      ? [plain('deflect', `One blow or spell, by ${isWeapon(parrier) ? 'weapon' : parrier.kind}`)]
      : []),
    ...(symbol
      ? [
          plain('shield', 'Deflects one foe’s spell'),
          plain('tower', `+${symbol.plus} AC and saves, one foe`),
          { ...plain('supremacy', 'Turns the faith’s enemies'), title: 'Supremacy' },
        ]
      : []),
    ...(bestOf(sheet.devices, ({ inHand }) => !inHand)
      ? [plain('draw', 'To deflect with next round')]
      : []),
    ...(scene.rules.refereed
      ? [
          plain('improvise', 'Describe an action'),
          { ...plain('cast', 'Describe it for a ruling'), title: 'Another spell' },
        ]
      : []),
  ]
}

export const FOOTWORK: Offer[] = [
  plain('advance', `Up to ${STRIDE} feet closer`),
  plain('retreat', `${STRIDE} feet farther off`),
  plain('wait', 'Let the round pass'),
]

const PROMPTS: Partial<Record<Action, string>> = {
  deflect: 'A blow is turned with no roll. A spell gets a save, or a better one.',
  shield: 'Their spell gets a save, or a better one.',
  tower: 'It stands until you dismiss it or they fall.',
  supremacy: 'You may try it once an encounter.',
  improvise: 'The game master will settle it.',
}

/** What a chosen action will do, where its card has no room to say. */
export function promptFor({ sheet }: Viewpoint, move: Move) {
  const device = move.hold && deflectorOf(sheet, move)
  return typeof device === 'object' && isWand(device)
    ? `Held, a ${device.kind} meets a spell but no blow.`
    : PROMPTS[move.action]
}
