/** Throws one die with that many sides, and gives 1 or more. */
export type Dice = (sides: number) => number

export interface Roll {
  sides: number
  value: number
  /** A real die, which a game master typed in. */
  typed?: true | undefined
}

/** Wraps dice so that every throw is kept, in order. */
export function recordingDice(dice: Dice): { roll: Dice; rolls: Roll[] } {
  const rolls: Roll[] = []
  const roll: Dice = (sides) => {
    const value = dice(sides)
    rolls.push({ sides, value })
    return value
  }
  return { roll, rolls }
}

/** One of the options, each as likely as the next. */
export function pick<T>(options: readonly T[], roll: Dice): T {
  const option = options.length > 0 ? options[roll(options.length) - 1] : undefined
  if (option === undefined) throw new RangeError('There is nothing to pick from')
  return option
}

export const sumOf = (numbers: readonly number[]) => numbers.reduce((sum, each) => sum + each, 0)
