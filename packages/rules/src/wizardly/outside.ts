import { type Party, refuse } from '../interlude.ts'
import { outsideMagic } from '../outside.ts'
import { fields, named } from '../schema.ts'
import { isStunned } from './endings.ts'
import type { Sheet } from './setup.ts'

/** What each attack is outside a duel, within 30 feet. */
const GESTURES = {
  flick: 'a flick of the fingers',
  lunge: 'a poke in the nose',
  swish: 'a slap in the face',
}

function needWits({ sheet: { hp, damage = 0 }, name }: Party<Sheet>) {
  if (isStunned({ hp, damage })) refuse(`${name} is stunned.`)
}

export const outside = outsideMagic({
  wish: fields({ move: named('an attack', ['flick', 'lunge', 'swish']) }),
  declare(caster: Party<Sheet>, spell) {
    needWits(caster)
    return { spell, rulings: ['Allow'], advice: 'It reaches 30 feet, and does no damage.' }
  },
  cast(caster, spell) {
    needWits(caster)
    return { sheet: caster.sheet, faces: [], facts: spell }
  },
  tellSpell: ({ move }) => `gives the wand a ${move}`,
  tell: ({ move }) => `It lands as ${GESTURES[move]}, and does no harm.`,
})
