import { signed } from '../signed.ts'
import { isHostile, POISE_BONUS, type Spell } from './spells.ts'

const TAKES = {
  words: 'silences',
  gestures: 'binds hands',
  staff: 'takes a staff',
  everything: 'stops all casting',
}

function phrasesOf({ effect, formula }: Spell) {
  switch (effect.kind) {
    case 'attack':
      return [
        // The list is sorted by form, but a name of a player's own says nothing of it.
        `${formula ? 'Harm' : `A ${effect.form}: harm`} ${effect.harm}${effect.touch ? ' by touch' : ''}`,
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
export const tellSpell = (spell: Spell) =>
  [
    ...phrasesOf(spell),
    spell.effect.area && (isHostile(spell.effect) ? 'to every foe' : 'for your whole side'),
    spell.effect.lasts && 'lasting',
    spell.slow && 'in two rounds',
  ]
    .filter(Boolean)
    .join(', ')
