import type { Character } from '@wandplay/protocol'
import { chanceLook, type Figure, type Guise, type Look } from '@wandplay/rules/look'

/** By a word in a ready-made sheet's title. Any other is a wizard. */
const FITTING: [RegExp, Figure][] = [
  [/fighter/i, 'fighter'],
  [/cleric|inquisitor/i, 'cleric'],
  [/thief|archer/i, 'thief'],
  [/goblin/i, 'goblin'],
  [/\borc\b/i, 'orc'],
  [/ogre/i, 'ogre'],
  [/skeleton/i, 'skeleton'],
  [/zombie|wight/i, 'zombie'],
  [/elemental\b/i, 'elemental'],
  [/drake/i, 'dragon'],
]

/** Those whose colour is all that they wear start in the one that is expected of them. */
const USUAL: Partial<Record<Figure, Look['robe']>> = { dragon: 'wine', elemental: 'teal' }

export const lookOfCharacter = ({ name, guise }: Pick<Character, 'name' | 'guise'>) =>
  guise.look ?? chanceLook(name)

export function asFigure(figure: Figure, character: Pick<Character, 'name' | 'guise'>): Guise {
  const robe = USUAL[figure]
  return { figure, look: robe ? { ...lookOfCharacter(character), robe } : character.guise.look }
}

const figureFor = (readyMade: string) =>
  FITTING.find(([title]) => title.test(readyMade))?.[1] ?? 'wizard'

export const guiseFor = (readyMade: string, name: string) =>
  asFigure(figureFor(readyMade), { name, guise: { figure: 'wizard', look: null } })
