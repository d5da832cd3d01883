import { type Character, MAX_NAME_LENGTH, type Table } from '@wandplay/protocol'
import { MAX_SEATS } from '@wandplay/rules/skirmish'
import type { Chapter } from '../../../data/useTable.ts'
import type { Part } from './useChoices.ts'

export const seatsIn = ({ formal }: Pick<Chapter, 'formal'>) => (formal ? 2 : MAX_SEATS)

/** Everyone's part: as last chosen, or else the party against the NPCs, as far as there is room. */
export function lineupOf(
  characters: readonly Character[],
  chapter: Pick<Chapter, 'id' | 'formal'>,
  parts: Record<string, Part> = {},
  unfitToo = false,
) {
  const lineup = characters
    .toSorted((one, other) => Number(one.npc) - Number(other.npc))
    .map((character) => {
      const { fights, side = Number(character.npc), bot, reserve } = parts[character.id] ?? {}
      const unfit = unfitToo ? null : (character.sheets[chapter.id]?.unfit ?? null)
      return {
        character,
        unfit,
        side,
        bot,
        reserve: reserve && !chapter.formal,
        fights: unfit ? false : fights,
      }
    })

  const likely = lineup.filter(
    ({ character, fights }) =>
      fights === undefined && (character.sheets[chapter.id] || character.player),
  )
  // An NPC is let in early, so that a large party still has someone to fight.
  const foe = likely.find(({ character }) => character.npc)
  const queue = new Set([...likely.slice(0, 1), ...(foe ? [foe] : []), ...likely])
  const room = Math.max(0, seatsIn(chapter) - lineup.filter(({ fights }) => fights).length)
  const admitted = [...queue].slice(0, room)
  return lineup.map((part) => ({ ...part, fights: part.fights ?? admitted.includes(part) }))
}

export type Lineup = ReturnType<typeof lineupOf>

/** The parts in a plan that was saved: these seats, and nobody else. */
export function partsOf(characters: readonly Character[], seats: Table['reserve']) {
  const parts = characters.map(({ id }): [string, Part] => {
    const { side, bot, reserve } = seats.find(({ character }) => character === id) ?? {}
    return [id, { fights: side !== undefined, side, bot, reserve }]
  })
  return Object.fromEntries(parts)
}

/** The parts after a change to some. Every tick is kept, or unticking one would let in another. */
export function partsAfter(lineup: Lineup, chosen: Lineup, change: Part) {
  const parts = lineup.map((part): [string, Part] => {
    const { character, unfit, fights, side, bot, reserve } = part
    const kept = { fights: unfit ? undefined : fights, side, bot, reserve }
    return [character.id, chosen.includes(part) ? { ...kept, ...change } : kept]
  })
  return Object.fromEntries(parts)
}

/** Who plays a character unless a bot does. A player has one seat, and the game master their others. */
export function handsOn(part: Lineup[number], lineup: Lineup) {
  const { player } = part.character
  if (!player) return 'You, by hand'
  const first = lineup.find(
    (each) =>
      each === part ||
      (each.fights && !each.reserve && !each.bot && each.character.player?.id === player.id),
  )
  return first === part ? player.name : `You, as ${player.name} has ${first?.character.name}`
}

/** "Goblin", or "Goblin 2" if there is one already. */
export function freshName(wanted: string, characters: readonly Pick<Character, 'name'>[]) {
  const taken = new Set(characters.map(({ name }) => name))
  const stem = wanted.replace(/ \d+$/, '')
  const numbered = (suffix: string) =>
    stem.slice(0, MAX_NAME_LENGTH - suffix.length).replace(/[\s\p{Cs}]+$/u, '') + suffix
  let name = wanted.length > MAX_NAME_LENGTH ? numbered('') : wanted
  for (let number = 2; taken.has(name); number++) name = numbered(` ${number}`)
  return name
}
