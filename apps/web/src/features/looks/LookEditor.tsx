import { capitalised } from '@wandplay/rules'
import { chanceLook, LOOK_PARTS, type Look, type LookPart } from '@wandplay/rules/look'
import clsx from 'clsx'
import { type ReactNode, useId, useState } from 'react'
import { Scene } from '../../scene/Scene.tsx'
import { Glints } from '../../scene/wizard/Glints.tsx'
import type { Ornamented } from '../../scene/wizard/ornaments.tsx'
import { POSES } from '../../scene/wizard/pose.ts'
import { Wizard } from '../../scene/wizard/Wizard.tsx'
import { Button } from '../../ui/Button.tsx'
import { Segmented } from '../../ui/Segmented.tsx'
import { Tile } from '../../ui/Tile.tsx'
import styles from './LookEditor.module.css'
import { isColour, Sample } from './Sample.tsx'

/** Each drawer's parts, with their titles. */
export type Drawers = Record<string, [LookPart, string][]>

export const DRAWERS = {
  Face: [
    ['face', 'Features'],
    ['beard', 'Beard'],
    ['glasses', 'Glasses'],
  ],
  Skin: [['skin', 'Skin']],
  Hair: [
    ['hairColour', 'Hair colour'],
    ['hair', 'Hairstyle'],
  ],
  Hat: [['hat', 'Hat']],
  Robe: [
    ['robe', 'Robe colour'],
    ['pattern', 'Pattern'],
  ],
  Wand: [['wand', 'Wand']],
} satisfies Drawers

interface Editing {
  look: Look
  onChange(look: Look): void
}

function Choices({ look, onChange, part, title }: Editing & { part: LookPart; title: string }) {
  const name = useId()
  return (
    <fieldset>
      <legend>{title}</legend>
      <div className={clsx(styles.choices, isColour(part) && styles.colours)}>
        {LOOK_PARTS[part].map((choice) => {
          const changed = { ...look, [part]: choice }
          return (
            <Tile
              key={choice}
              group={name}
              chosen={look[part] === choice}
              onChoose={() => onChange(changed)}
            >
              <Sample look={changed} part={part} />
              {capitalised(choice)}
            </Tile>
          )
        })}
      </div>
    </fieldset>
  )
}

interface LookEditorProps extends Editing, Ornamented {
  /** For one who is no wizard: their picture, and the parts that show in it. */
  figure?: { picture: ReactNode; drawers: Drawers } | undefined
  /** Above the drawers. */
  children?: ReactNode
}

/** The parts of a look, beside the figure that they make. It stores nothing. */
export function LookEditor({ ornaments, figure, children, ...editing }: LookEditorProps) {
  const { look, onChange } = editing
  const drawers: Drawers = figure?.drawers ?? DRAWERS
  const titles = Object.keys(drawers)
  const [chosen, setDrawer] = useState('')
  const drawer = titles.includes(chosen) ? chosen : (titles[0] ?? '')
  const pose = drawer === 'Wand' ? POSES.ready : POSES.guard
  const label = Object.values(drawers)
    .flat()
    .map(([part, title]) => `${title}: ${look[part]}.`)
    .join(' ')
  return (
    <div className={styles.editor}>
      <div className={styles.mirror}>
        <Scene span={270} label={label} className={styles.scene}>
          {figure?.picture ?? (
            <g transform="translate(-14 18) scale(1.1)">
              <Wizard look={look} ornaments={ornaments} pose={pose} />
              <Glints pose={pose} armed />
            </g>
          )}
        </Scene>
        {drawer && (
          <Button data-repeats onClick={() => onChange(chanceLook(`${Math.random()}`))}>
            Shuffle
          </Button>
        )}
      </div>
      <div className={styles.drawers}>
        {children}
        {titles.length > 1 && (
          <Segmented
            label="Part"
            className={styles.tabs}
            options={titles}
            value={drawer}
            onChange={setDrawer}
          />
        )}
        {drawers[drawer]?.map(([part, title]) => (
          <Choices key={part} {...editing} part={part} title={title} />
        ))}
      </div>
    </div>
  )
}
