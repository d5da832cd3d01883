import type { Table } from '@wandplay/protocol'
import { MAX_SEATS } from '@wandplay/rules/skirmish'
import { type CSSProperties, type ReactNode, useState } from 'react'
import { type Chapter, perform } from '../../../data/useTable.ts'
import { bannerOf } from '../../../match/sides.ts'
import { Button } from '../../../ui/Button.tsx'
import { Likeness } from '../guise/Likeness.tsx'
import { handsOn, type Lineup, partsAfter } from './lineup.ts'
import styles from './Referee.module.css'
import type { Part } from './useChoices.ts'

const SIDES = Array.from({ length: MAX_SEATS }, (_, side) => side)

interface RowProps {
  part: Lineup[number]
  hands: string
  chapter: Chapter
  onChange(change: Part): void
  /** Further choices, for one who fights. */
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
        <Likeness name={name} guise={character.guise} />
        <bdi>{name}</bdi> {unfit && <i className="soft">{unfit}</i>}
      </label>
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
      {fights && children}
    </li>
  )
}

/** The sheets chosen for those who have none in this discipline, and the way to seat a line-up. */
export function useOutfits(table: Table, chapter: Chapter) {
  const [chosen, choose] = useState<Record<string, string>>({})
  const titles = Object.keys(chapter.readyMade)
  const of = (id: string) => titles.find((title) => title === chosen[id]) ?? titles[0] ?? ''

  /** Gives each fighter a sheet if they lack one, and then their seat. */
  async function seat(fighters: Lineup) {
    for (const { character } of fighters) {
      if (character.sheets[chapter.id]) continue
      const sheets = { [chapter.id]: chapter.readyMade[of(character.id)] }
      await perform(table, 'edit', { character: character.id, sheets })
    }
    return fighters.map(({ character, side, bot, reserve }) => ({
      character: character.id,
      side,
      bot,
      ...(reserve && { reserve }),
    }))
  }
  return {
    titles,
    of,
    seat,
    set: (id: string, title: string) => choose({ ...chosen, [id]: title }),
  }
}

interface LineupFieldsProps {
  lineup: Lineup
  chapter: Chapter
  outfits: ReturnType<typeof useOutfits>
  /** In an encounter under way, those who are in it. Nobody is then held back. */
  seated?: Lineup
  onChange(parts: Record<string, Part>): void
}

/** A row for each character: whether they fight, for which side, and in whose hands. */
export function LineupFields({ lineup, chapter, outfits, seated, onChange }: LineupFieldsProps) {
  const npcs = lineup.filter(({ fights, character }) => fights && character.npc)
  const change = (chosen: Lineup, to: Part) => onChange(partsAfter(lineup, chosen, to))
  return (
    <>
      <ul className={styles.lineup}>
        {lineup.map((part) => {
          const { id, name, sheets } = part.character
          return (
            <Row
              key={id}
              part={part}
              hands={handsOn(part, [...(seated ?? []), ...lineup])}
              chapter={chapter}
              onChange={(to) => change([part], to)}
            >
              {!seated && !chapter.formal && (
                <select
                  aria-label={`When ${name} comes`}
                  value={part.reserve ? 'later' : ''}
                  onChange={({ target }) => change([part], { reserve: target.value !== '' })}
                >
                  <option value="">From the start</option>
                  <option value="later">In reserve</option>
                </select>
              )}
              {!sheets[chapter.id] && (
                <select
                  aria-label={`New sheet for ${name}`}
                  value={outfits.of(id)}
                  onChange={({ target }) => outfits.set(id, target.value)}
                >
                  {outfits.titles.map((title) => (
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
            <Button key={name} look="quiet small" onClick={() => change(npcs, { bot: id })}>
              All NPCs to {name}
            </Button>
          ))}
        </div>
      )}
    </>
  )
}
