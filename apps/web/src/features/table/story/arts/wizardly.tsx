import { Segmented } from '../../../../ui/Segmented.tsx'
import type { Art } from './art.ts'
import { Forecast } from './Chips.tsx'

const GESTURES = { flick: 'Flick', lunge: 'Poke', swish: 'Slap' }
type Move = keyof typeof GESTURES

export const wizardly: Art<unknown, { move: Move }> = {
  example: 'Wake the porter',
  first: () => ({ move: 'flick' }),
  objection: () => null,
  Choices: ({ spell, onChange }) => (
    <>
      <Segmented
        label="Gesture"
        options={Object.keys(GESTURES) as Move[]}
        value={spell.move}
        onChange={(move) => onChange({ move })}
      >
        {(move) => GESTURES[move]}
      </Segmented>
      <Forecast>Outside a duel, the three attacks are harmless. They reach 30 feet.</Forecast>
    </>
  ),
}
