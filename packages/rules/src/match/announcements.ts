import { sumOf } from '../dice.ts'
import type { Chronicle } from './match.ts'
import type { MadeRuling } from './ruling.ts'

/** A ruling in words, as one viewer may know it. */
interface Announcement {
  position: number
  /** It was made before this round resolved. */
  round: number
  text: string
  /** The game master sees more of it than the others do. */
  private: boolean
}

interface Encounter extends Pick<Chronicle, 'rulings' | 'rounds' | 'setup'> {
  charter: { referee?: { player: string } | undefined }
}

/** Everyone learns of every ruling, but not of a hidden roll's dice or of numbers kept out of sight. */
export function announcementsOf(
  encounter: Encounter,
  toReferee: boolean,
  names: readonly string[] = [],
): Announcement[] {
  return encounter.rulings.map((made) => {
    const [text, whole] = tell(made, encounter, names)
    const { position, round } = made
    const told = toReferee && whole !== undefined
    return { position, round, text: told ? whole : text, private: told }
  })
}

function tell(
  { ruling, round, dial, arrival, values = [] }: MadeRuling,
  encounter: Encounter,
  names: readonly string[],
): [string, string?] {
  const duelist = 'seat' in ruling ? encounter.setup.duelists[ruling.seat] : undefined
  const nameAt = (seat: number) =>
    names[seat] || (encounter.setup.duelists[seat]?.name ?? 'a duelist')
  const name = 'seat' in ruling ? nameAt(ruling.seat) : ''
  switch (ruling.type) {
    case 'note':
      return [`The game master rules: ${ruling.text}`]
    case 'pause':
      return [`The game master ${ruling.paused ? 'pauses' : 'resumes'} the encounter.`]
    case 'disqualify':
      return [`The game master disqualifies ${name}.`]
    case 'reinforce': {
      const comers = arrival?.seats.map(nameAt) ?? []
      const verb = comers.length > 1 ? 'join' : 'joins'
      return [`${new Intl.ListFormat('en').format(comers)} ${verb} the fight.`]
    }
    case 'conclude':
      return ['The game master ends the encounter.']
    case 'take-back':
      return [`The game master takes back round ${encounter.rounds[round - 1]?.takesBack}.`]
    case 'drop-die':
      return [`The game master takes back the last real die, which showed ${values[0]}.`]
    case 'restart':
      return [`The game master starts round ${round} over, with the same moves.`]
    case 'hand-over':
      return ruling.player === encounter.charter.referee?.player
        ? [`The game master takes over ${name}.`]
        : [`The game master hands ${name} over.`]
    case 'adjust': {
      const whole = dial?.toggle
        ? `The game master rules “${dial.label}” ${ruling.value ? 'true' : 'false'} for ${name}.`
        : `The game master sets ${name}’s ${dial?.label} from ${dial?.from} to ${ruling.value}.`
      return duelist?.veiled || !dial?.seen ? [`The game master adjusts ${name}.`, whole] : [whole]
    }
    case 'roll': {
      const total = sumOf(values)
      const shown = values.length > 1 ? `${values.join(' + ')} = ${total}` : total
      const dice = `${ruling.count}d${ruling.sides}`
      return ruling.hidden
        ? [
            'The game master rolls behind the screen.',
            `You roll ${dice} behind the screen: ${shown}.`,
          ]
        : [`The game master rolls ${dice}: ${shown}.`]
    }
  }
}
