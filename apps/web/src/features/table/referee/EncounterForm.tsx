import type { Table } from '@wandplay/protocol'
import { MAX_SEATS } from '@wandplay/rules/skirmish'
import { type CSSProperties, type ReactNode, useState } from 'react'
import { type Chapter, perform } from '../../../data/useTable.ts'
import { ClockField } from '../../../match/ClockField.tsx'
import { bannerOf } from '../../../match/sides.ts'
import { Button } from '../../../ui/Button.tsx'
import { FormDialog } from '../../../ui/FormDialog.tsx'

import { Fields } from '../form/Fields.tsx'
import { asSchema, fieldsIn } from '../form/schema.ts'
import { handsOn, type Lineup, lineupOf, seatsIn } from './lineup.ts'
import styles from './Referee.module.css'
import type { Part, Plan } from './useChoices.ts'

const SIDES = Array.from({ length: MAX_SEATS }, (_, side) => side)

function objectionTo(fighters: Lineup, chapter: Chapter) {
  const most = seatsIn(chapter)
  if (fighters.length < 2 || fighters.length > most) {
    return most === 2 ? 'Choose two duelists.' : `Choose 2 to ${most} duelists.`
  }
  const sides = new Set(fighters.map(({ side }) => side))
  return chapter.formal || sides.size > 1 ? null : 'Put someone on another side.'
}

interface RowProps {
  part: Lineup[number]
  hands: string
  chapter: Chapter
  onChange(change: Part): void
  /** A choice of sheet, for a character who has none in this discipline. */
  children: ReactNode
}

function Row({ part, hands, chapter, onChange, children }: RowProps) {
  const { character, unfit, fights, side, bot = '' } = part
  const { name } = character
  const banner = fights && !chapter.formal ? bannerOf(side).colour : undefined
  return (
    <li style={{ '--banner': banner } as CSSProperties}>
      <label>
        <input
          type="checkbox"
          checked={fights}
          disabled={unfit !== null}
          onChange={({ target }) => onChange({ fights: target.checked })}
        />
        <bdi>{name}</bdi> {unfit && <i className="soft">{unfit}</i>}
      </label>
      {fights && children}
      {fights && !chapter.formal && (
        <select
          aria-label={`Side of ${name}`}
          value={side}
          onChange={({ target }) => onChange({ side: Number(target.value) })}
        >
          {SIDES.map((each) => (
            <option key={each} value={each}>
              {bannerOf(each).name} side
            </option>
          ))}
        </select>
      )}
      {fights && (
        <select
          aria-label={`Who plays ${name}`}
          value={bot}
          onChange={({ target }) => onChange({ bot: target.value || undefined })}
        >
          <option value="">{hands}</option>
          {chapter.bots.map((each) => (
            <option key={each.id} value={each.id} title={each.style}>
              Bot: {each.name}
            </option>
          ))}
        </select>
      )}
    </li>
  )
}

interface EncounterFormProps {
  table: Table
  chapter: Chapter
  plan: Plan
  onPlan(plan: Plan): void
  onClose(): void
  /** The choice of discipline. */
  children: ReactNode
}

/** Who fights whom in the next encounter, and on what terms. */
export function EncounterForm({
  table,
  chapter,
  plan,
  onPlan,
  onClose,
  children,
}: EncounterFormProps) {
  const { parts, rules, clock = 'none' } = plan
  const lineup = lineupOf(table.characters, chapter, parts)
  const fighters = lineup.filter(({ fights }) => fights)
  const npcs = fighters.filter(({ character }) => character.npc)
  const [outfits, setOutfits] = useState<Record<string, string>>({})
  const titles = Object.keys(chapter.readyMade)
  const outfitOf = (id: string) => titles.find((title) => title === outfits[id]) ?? titles[0] ?? ''

  // Every tick is kept, or unticking one character would let in another.
  function changeParts(chosen: Lineup, change: Part) {
    const ids = chosen.map(({ character }) => character.id)
    const all = lineup.map(({ character, unfit, fights, side, bot }): [string, Part] => [
      character.id,
      { fights: unfit ? undefined : fights, side, bot, ...(ids.includes(character.id) && change) },
    ])
    onPlan({ ...plan, parts: Object.fromEntries(all) })
  }

  async function begin() {
    for (const { character } of fighters) {
      if (character.sheets[chapter.id]) continue
      const sheets = { [chapter.id]: chapter.readyMade[outfitOf(character.id)] }
      await perform(table, 'edit', { character: character.id, sheets })
    }
    const seats = fighters.map(({ character, side, bot }) => ({
      character: character.id,
      side,
      bot,
    }))
    await perform(table, 'encounter', {
      discipline: chapter.id,
      seats,
      rules: fieldsIn(rules),
      clock,
    })
  }

  return (
    <FormDialog
      className={styles.sheet}
      title="The next encounter"
      verb="Begin"
      objection={objectionTo(fighters, chapter)}
      onSubmit={begin}
      onClose={onClose}
    >
      {children}
      <fieldset>
        <legend>Who fights</legend>
        {lineup.length === 0 && <p className="soft">Add some characters to the table first.</p>}
        <ul className={styles.lineup}>
          {lineup.map((part) => {
            const { id, name, sheets } = part.character
            return (
              <Row
                key={id}
                part={part}
                hands={handsOn(part, lineup)}
                chapter={chapter}
                onChange={(change) => changeParts([part], change)}
              >
                {!sheets[chapter.id] && (
                  <select
                    aria-label={`New sheet for ${name}`}
                    value={outfitOf(id)}
                    onChange={({ target }) => setOutfits({ ...outfits, [id]: target.value })}
                  >
                    {titles.map((title) => (
                      <option key={title} value={title}>
                        Sheet: {title}
                      </option>
                    ))}
                  </select>
                )}
              </Row>
            )
          })}
        </ul>
        {npcs.length > 1 && (
          <div className={styles.recruit}>
            {[{ id: undefined, name: 'you' }, ...chapter.bots].map(({ id, name }) => (
              <Button key={name} look="quiet small" onClick={() => changeParts(npcs, { bot: id })}>
                All NPCs to {name}
              </Button>
            ))}
          </div>
        )}
        {chapter.formal && (
          <small className="soft">
            A formal duel counts toward rank, and shows an NPC’s rank to all.
          </small>
        )}
      </fieldset>
      <ClockField clock={clock} onChange={(clock) => onPlan({ ...plan, clock })} />
      <fieldset>
        <legend className="visually-hidden">Rules</legend>
        <Fields
          schema={asSchema(chapter.rules)}
          value={rules}
          onChange={(next) => onPlan({ ...plan, rules: next })}
        />
      </fieldset>
    </FormDialog>
  )
}
