import { capitalised } from '@wandplay/rules'
import {
  affinitiesOf,
  BACKFIRE_CAUSES,
  chargesLeft,
  DIMINIUS,
  describeShares,
  HEALING,
  MAX_WORDS_LENGTH,
  phraseOf,
  readOn,
  type Sheet,
  tellUses,
  USES,
  type Wand,
  WORDS,
  wandName,
} from '@wandplay/rules/incantation'
import {
  spellIn,
  withDiminius,
  withLead,
  withSecond,
} from '../../../../disciplines/incantation/hand/building.ts'
import { WandCase } from '../../../../disciplines/incantation/kit/WandChoice.tsx'
import { Field, Select } from '../../../../ui/Field.tsx'
import type { Art } from './art.ts'
import { Chip, Chips, Forecast } from './Chips.tsx'

function forecastOf(wand: Wand, words: string) {
  if (!words.trim()) return 'Tap a word to lead with, and then any other to follow it.'
  const reading = readOn(wand, words)
  if (reading === 'memorium') return 'Memorium recalls nothing outside a fight.'
  return typeof reading === 'object'
    ? tellUses(reading, wand)
    : `It would backfire: ${BACKFIRE_CAUSES[reading]}.`
}

export const incantation: Art<Sheet, { words: string; wand: number }> = {
  example: 'Pick the lock of the crypt',
  first: ({ wands }) => ({
    words: '',
    wand:
      Math.max(
        0,
        wands.findIndex((each) => chargesLeft(each) !== 0),
      ) + 1,
  }),
  objection({ wands }, { words, wand: number }) {
    const wand = wands[number - 1]
    if (!wand) return 'They have no wand.'
    if (chargesLeft(wand) === 0) return 'That wand has no charges left.'
    return words.trim() ? null : 'Choose the words.'
  },
  heals(_, { words }) {
    const spell = spellIn(words)
    return spell !== null && phraseOf(spell) === HEALING
  },

  Choices({ sheet: { wands }, spell: { words, wand: number }, onChange }) {
    const wand = wands[number - 1]
    const spell = spellIn(words)
    const say = (words: string) => onChange({ words, wand: number })
    return (
      <>
        {wands.length > 1 && (
          <Select
            label="Wand"
            options={wands.map((_, place) => place + 1)}
            titleOf={(each) => {
              const one = wands[each - 1]
              return one && `${wandName(one)} (${describeShares(one)})`
            }}
            value={number}
            onChange={({ target }) => onChange({ words: '', wand: Number(target.value) })}
          />
        )}
        {wand && (
          <>
            <WandCase wand={wand} />
            <Chips legend="Engraved on it">
              {affinitiesOf(wand).map((affinity) => {
                const follows = spell?.lead && spell.lead !== affinity
                return (
                  <Chip
                    key={affinity}
                    on={spell?.lead === affinity || spell?.second === affinity}
                    onClick={() => say((follows ? withSecond : withLead)(words, affinity))}
                  >
                    <b>{WORDS[affinity][follows ? 1 : 0]}</b>{' '}
                    <small>{capitalised(USES[affinity])}</small>
                  </Chip>
                )
              })}
              <Chip on={spell?.aimed ?? false} onClick={() => say(withDiminius(words))}>
                <b>{DIMINIUS}</b> <small>On one thing only</small>
              </Chip>
            </Chips>
            <Field
              label="The words"
              value={words}
              maxLength={MAX_WORDS_LENGTH}
              autoComplete="off"
              spellCheck={false}
              onChange={({ target }) => say(target.value)}
            />
            <Forecast>{forecastOf(wand, words)}</Forecast>
          </>
        )}
      </>
    )
  },
}
