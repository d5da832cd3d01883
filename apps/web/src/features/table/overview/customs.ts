import type { Table } from '@wandplay/protocol'

/** What every player is told of how the game master runs things. */
export const tellCustoms = ({ realDice, peeks }: Pick<Table, 'realDice' | 'peeks'>) => ({
  dice: realDice
    ? 'In encounters the game master types in real dice. Nothing can prove those.'
    : 'The server rolls the dice, and proves an encounter’s afterwards.',
  moves: peeks
    ? 'The game master sees your move as soon as you lock it.'
    : 'The game master sees your move no sooner than anyone else.',
})
