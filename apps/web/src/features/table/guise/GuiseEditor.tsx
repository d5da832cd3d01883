import type { Character, Table } from '@wandplay/protocol'
import { capitalised } from '@wandplay/rules'
import { FIGURES, type Figure as Kind } from '@wandplay/rules/look'
import { useState } from 'react'
import { isFighting, perform } from '../../../data/useTable.ts'
import Figure from '../../../scene/bestiary/Figure.tsx'
import { POSES } from '../../../scene/wizard/pose.ts'
import { FormDialog } from '../../../ui/FormDialog.tsx'
import { Tile } from '../../../ui/Tile.tsx'
import { DRAWERS, type Drawers, LookEditor } from '../../looks/LookEditor.tsx'
import styles from './Guise.module.css'
import { asFigure, lookOfCharacter } from './guises.ts'
import { Likeness } from './Likeness.tsx'

const { Face, Skin, Hair } = DRAWERS
const DYED: Drawers = { Colour: [['robe', 'Colour']] }
const FOLK = { Face, Skin, Hair, ...DYED }

const PARTS_OF: Partial<Record<Kind, Drawers>> = {
  fighter: FOLK,
  cleric: FOLK,
  thief: { Skin, ...DYED },
  wolf: {},
}

/** How those that are longer than a wizard are fitted into the mirror. */
const FITTED: Partial<Record<Kind, string>> = {
  wolf: 'translate(0 14) scale(.88)',
  dragon: 'translate(10 14)',
}

interface GuiseEditorProps {
  table: Table
  character: Character
  onClose(): void
}

/** A character's figure, and as much of a look as that figure shows. */
export default function GuiseEditor({ table, character, onClose }: GuiseEditorProps) {
  const { id, name, npc } = character
  const [guise, setGuise] = useState(character.guise)
  const { figure } = guise
  const look = lookOfCharacter({ name, guise })
  const picture = (
    <g transform={FITTED[figure] ?? 'translate(-14 18) scale(1.1)'}>
      <Figure figure={figure} look={look} pose={POSES.guard} />
    </g>
  )
  return (
    <FormDialog
      className={styles.sheet}
      title={`How ${name} looks`}
      verb="Save"
      onSubmit={() => perform(table, 'dress', { character: id, guise })}
      onClose={onClose}
    >
      {npc && (
        <p className="soft">In a fight the players see this figure, whatever the sheet says.</p>
      )}
      {isFighting(table, character) && <p className="soft">It shows from the next encounter on.</p>}
      <LookEditor
        look={look}
        onChange={(look) => setGuise({ figure, look })}
        figure={figure === 'wizard' ? undefined : { picture, drawers: PARTS_OF[figure] ?? DYED }}
      >
        <fieldset>
          <legend>Figure</legend>
          <div className={styles.figures}>
            {FIGURES.map((each) => {
              const changed = each === figure ? guise : asFigure(each, { name, guise })
              return (
                <Tile
                  key={each}
                  group="figure"
                  chosen={each === figure}
                  onChoose={() => setGuise(changed)}
                >
                  <Likeness name={name} guise={changed} />
                  {capitalised(each)}
                </Tile>
              )
            })}
          </div>
        </fieldset>
      </LookEditor>
    </FormDialog>
  )
}
