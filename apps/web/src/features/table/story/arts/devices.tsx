import { capitalised } from '@wandplay/rules'
import {
  type Aspect,
  aspectsOf,
  bestOf,
  deviceTitle,
  isWand,
  type Sheet,
  spellFault,
  spellNamed,
  usesLeft,
  works,
} from '@wandplay/rules/devices'
import type { Art } from './art.ts'
import { Chip, Chips } from './Chips.tsx'

interface Use {
  spell?: string
  enhance?: Aspect | undefined
  /** From 1. */
  device?: number
}

const spellOf = (sheet: Sheet, { spell }: Use) => (spell ? spellNamed(sheet, spell) : undefined)

export const devices: Art<Sheet, Use> = {
  example: 'Blast the door off its hinges',
  first({ spells, devices }) {
    const ready = spells.find((each) => usesLeft(each) > 0)
    return ready ? { spell: ready.name } : { device: devices.findIndex(works) + 1 }
  },
  objection(sheet, use) {
    const spell = spellOf(sheet, use)
    if (!spell) return use.device ? null : 'They have no spell or device to use.'
    const fault = spellFault(sheet, spell, use.enhance)
    return fault && `${capitalised(fault)}.`
  },
  needsIntent: ({ spell }) => !spell,
  heals: (sheet, use) => spellOf(sheet, use)?.effect === 'heal',

  Choices({ sheet, spell: use, onChange }) {
    const spell = spellOf(sheet, use)
    const wand = bestOf(sheet.devices, isWand)
    const aspects = spell ? aspectsOf(spell) : []
    return (
      <>
        <Chips legend="A spell, or a device">
          {sheet.spells.map((each) => (
            <Chip
              key={each.name}
              on={each === spell}
              disabled={usesLeft(each) === 0}
              onClick={() => onChange({ spell: each.name })}
            >
              {each.name} <small>{usesLeft(each)} left</small>
            </Chip>
          ))}
          {sheet.devices.map(
            (each, place) =>
              works(each) && (
                <Chip
                  // biome-ignore lint/suspicious/noArrayIndexKey: a device is known by its place
                  key={place}
                  on={use.device === place + 1}
                  onClick={() => onChange({ device: place + 1 })}
                >
                  {capitalised(deviceTitle(each))} <small>as you describe</small>
                </Chip>
              ),
          )}
        </Chips>
        {wand && aspects.length > 0 && (
          <Chips legend={`The ${deviceTitle(wand)} enhances its`}>
            {aspects.map((aspect) => (
              <Chip
                key={aspect}
                on={use.enhance === aspect}
                onClick={() =>
                  onChange({ ...use, enhance: use.enhance === aspect ? undefined : aspect })
                }
              >
                {capitalised(aspect)}
              </Chip>
            ))}
          </Chips>
        )}
      </>
    )
  },
}
