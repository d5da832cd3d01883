import { capitalised } from '@wandplay/rules'
import {
  chanceOfAtLeast,
  clashOf,
  diceAtHand,
  diceFault,
  risksOf,
  type Sheet,
  TAGS,
  type Tag,
} from '@wandplay/rules/sculpt'
import { percent } from '../../../../ui/percent.ts'
import { Segmented } from '../../../../ui/Segmented.tsx'
import type { Art } from './art.ts'
import { Chip, Chips, Forecast, toggled } from './Chips.tsx'

const ACTIONS = ['trick', 'cast'] as const

export const sculpt: Art<Sheet, { action: (typeof ACTIONS)[number]; dice: number; tags: Tag[] }> = {
  example: 'Freeze the guard’s boots to the floor',
  first: () => ({ action: 'trick', dice: 1, tags: [] }),
  objection(sheet, { dice }) {
    const fault = diceFault(sheet, dice)
    return fault && `${capitalised(fault)}.`
  },
  needsIntent: ({ action }) => action === 'trick',

  Choices({ sheet, spell, onChange }) {
    const { action, dice, tags } = spell
    const most = diceAtHand(sheet)
    const counts = Array.from({ length: most }, (_, below) => below + 1)
    const withTags = (tags: Tag[]) =>
      onChange({ action, tags, dice: Math.max(dice, tags.length + 1) })
    return (
      <>
        <Segmented
          label="Kind"
          options={ACTIONS}
          value={action}
          onChange={(action) => onChange({ action, dice, tags: [] })}
        >
          {(each) => (each === 'trick' ? 'A trick' : 'A sculpted bolt')}
        </Segmented>
        {action === 'cast' && sheet.tome.length > 0 && (
          <Chips legend="Tags, a die each">
            {sheet.tome.map((tag) => {
              const next = toggled(tags, tag)
              return (
                <Chip
                  key={tag}
                  on={tags.includes(tag)}
                  disabled={next.length >= most || clashOf(next) !== null}
                  onClick={() => withTags(next)}
                >
                  {TAGS[tag].title}
                </Chip>
              )
            })}
          </Chips>
        )}
        {most > 0 && (
          <fieldset>
            <legend>Magic Dice</legend>
            <Segmented
              options={counts}
              value={dice}
              inputOf={(count) => ({ disabled: count <= tags.length })}
              onChange={(dice) => onChange({ action, dice, tags })}
            />
          </fieldset>
        )}
        <Forecast>
          Each 4 to 6 is a Fatigue.
          {dice > 1 &&
            ` The chance of a mishap is ${percent(chanceOfAtLeast(risksOf(dice).mishap, 1))}.`}
        </Forecast>
      </>
    )
  },
}
