import { capitalised } from '@wandplay/rules'
import { levelName, SCHOOLS, type School, skillFor, tollOf } from '@wandplay/rules/freeform'
import { Toggle } from '../../../../ui/Toggle.tsx'
import type { Art } from './art.ts'
import { Chip, Chips, Forecast, toggled } from './Chips.tsx'

type Sheet = Parameters<typeof skillFor>[0]

export const freeform: Art<Sheet, { schools: School[]; fudge: boolean }> = {
  example: 'Freeze the lake, so we can cross',
  first: ({ magic, specialisations }) => ({
    schools: magic === 'none' ? specialisations.slice(0, 1).map(({ school }) => school) : [],
    fudge: false,
  }),
  objection: (sheet, { schools }) =>
    skillFor(sheet, schools) === null ? 'They have no magic for that.' : null,
  needsIntent: () => true,

  Choices({ sheet, spell, onChange }) {
    const { schools, fudge } = spell
    const skill = skillFor(sheet, schools)
    return (
      <>
        <Chips legend="Schools, if any apply">
          {SCHOOLS.filter((school) => skillFor(sheet, [school]) !== null).map((school) => (
            <Chip
              key={school}
              on={schools.includes(school)}
              onClick={() => onChange({ fudge, schools: toggled(schools, school) })}
            >
              {capitalised(school)}
            </Chip>
          ))}
        </Chips>
        {skill !== null && (
          <Forecast>
            A spell up to {levelName(skill)} can be tried. One that only just works costs a level of{' '}
            {tollOf(sheet) === 'mana' ? 'Mana' : 'health'}.
          </Forecast>
        )}
        {(sheet.fudgePoints > 0 || fudge) && (
          <Toggle
            title="Spend a Fudge point if it helps"
            hint={`${sheet.fudgePoints} left`}
            checked={fudge}
            onChange={(fudge) => onChange({ schools, fudge })}
          />
        )}
      </>
    )
  },
}
