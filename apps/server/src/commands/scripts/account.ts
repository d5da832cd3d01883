import { capitalised, describeResult } from '@wandplay/rules'
import { namesIn, type ScriptRun } from '@wandplay/rules/script'

/** A duel told round by round, in its discipline's own words. */
export function accountOf({ discipline, setup, rounds, result }: ScriptRun): string {
  const names = namesIn(setup)
  const told = rounds.map(({ state, events, takesBack, comers }, index) => {
    const arrivals = comers.map((seat) => `${names[seat]} joins the fight.`)
    const sentences = takesBack
      ? [`The game master takes back round ${takesBack}.`]
      : events.flatMap((event) => discipline.narrate(event, names))
    const totals = Object.entries(discipline.tally(state)).map(([total, values]) => {
      const bySeat = values.map((value, seat) => `${names[seat]} ${figure(value)}`)
      return `${capitalised(total)}: ${bySeat.join(', ')}.`
    })
    return [`Round ${index + 1}`, ...arrivals, ...sentences, totals.join(' ')].join('\n  ')
  })
  const heading = `${discipline.title}: ${new Intl.ListFormat('en').format(names)}`
  const ending = result
    ? describeResult(result, names, discipline.sides(setup))
    : 'The duel is still open.'
  return [heading, ...told, ending].join('\n\n')
}

/** With a true minus sign, as in the sentences around it. */
const figure = (value: number | string) =>
  typeof value === 'number' && value < 0 ? `−${-value}` : value
