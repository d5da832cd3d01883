import { signed } from '../signed.ts'
import { type Effect, isHostile, POISE_BONUS, type Spell } from './spells.ts'

const TAKES = {
  words: 'silences',
  gestures: 'binds hands',
  staff: 'takes a staff',
  everything: 'stops all casting',
}

function phrasesOf(effect: Effect) {
  switch (effect.kind) {
    case 'attack':
      return [
        `Harm ${effect.harm}${effect.touch ? ' by touch' : ''}`,
        effect.holds && TAKES[effect.holds],
        effect.rattles && `${signed(-effect.rattles)} Magic`,
        effect.leeches && `mends you ${effect.leeches}`,
        effect.pierces && 'past any guard',
      ]
    case 'guard':
      return effect.reflects
        ? [`Sends ${effect.against}s back`]
        : [`Stops ${effect.against}s`, `for ${signed(POISE_BONUS)} Magic`]
    case 'breach':
      return [`Harm ${effect.harm}`, 'if it breaks a guard or rite']
    case 'mend':
      return [`Mends ${effect.levels} ${effect.levels > 1 ? 'wounds' : 'wound'}`, 'not strain']
    case 'empower':
      return [`${signed(effect.bonus)} Magic next round`]
    case 'story':
      return ['As described']
  }
}

/** What a spell does, short enough for a card. */
export const tellSpell = ({ effect, slow }: Spell) =>
  [
    ...phrasesOf(effect),
    effect.area && (isHostile(effect) ? 'to every foe' : 'for your whole side'),
    effect.lasts && 'lasting',
    slow && 'in two rounds',
  ]
    .filter(Boolean)
    .join(', ')
