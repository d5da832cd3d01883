import type { Character } from '@wandplay/protocol'
import { LISTINGS } from '../../../disciplines/registry.ts'
import { Select } from '../../../ui/Field.tsx'

/** The disciplines in which a character has a sheet, the Wizardly Duel last: it has the least to it. */
export const disciplinesOf = ({ sheets }: Character) =>
  LISTINGS.filter(({ id }) => sheets[id]).toSorted(
    (one, other) => +(one.id === 'wizardly') - +(other.id === 'wizardly'),
  )

interface SheetPickerProps {
  character: Character
  current: string
  onChange(discipline: string): void
}

/** Which of a character's sheets, if they have more than one. */
export function SheetPicker({ character, current, onChange }: SheetPickerProps) {
  const held = disciplinesOf(character)
  return (
    held.length > 1 && (
      <Select
        label="Sheet"
        options={held.map(({ id }) => id)}
        titleOf={(id) => held.find((each) => each.id === id)?.title}
        value={current}
        onChange={({ target }) => onChange(target.value)}
      />
    )
  )
}
