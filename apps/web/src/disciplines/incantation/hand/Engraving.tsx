import { capitalised } from '@wandplay/rules'
import {
  type Affinity,
  affinitiesOf,
  type Caster,
  chargesLeft,
  effectsOf,
  PROPERTY_TEXT,
  type Scene,
  type Spell,
  shareOf,
  type Wand,
  WORDS,
  wandName,
} from '@wandplay/rules/incantation'
import type { CSSProperties, ReactNode } from 'react'
import { Pips } from '../../skirmish/index.ts'
import { MATERIALS } from '../kit/materials.ts'
import { Sigil } from '../kit/Sigil.tsx'
import { WandArt } from '../kit/WandArt.tsx'
import styles from './Moves.module.css'

interface WordProps {
  word: string
  said: boolean
  /** Left out, the word cannot be said now. */
  onSay: (() => void) | undefined
  affinity?: Affinity
  glyph?: ReactNode
  children: ReactNode
}

/** A word to tap, over a hint at what it does. */
export const Word = ({ word, said, onSay, affinity, glyph, children }: WordProps) => (
  <button
    type="button"
    className={styles.word}
    style={affinity && ({ '--glow': MATERIALS[affinity].glow } as CSSProperties)}
    aria-pressed={said}
    aria-disabled={!onSay}
    onClick={onSay}
  >
    <b>{word}</b>{' '}
    <small>
      {glyph}
      {children}
    </small>
  </button>
)

interface EngravingProps {
  wand: Wand
  scene: Scene
  caster: Caster
  /** The spell being built, if it is this wand's. */
  spell: Spell | null
  open: boolean
  onLead(affinity: Affinity): void
  onSecond(affinity: Affinity): void
}

/** A wand in hand, with each affinity's first word beside its second. */
export function Engraving({ wand, scene, caster, spell, open, onLead, onSecond }: EngravingProps) {
  const left = chargesLeft(wand)
  const usable = open && left !== 0
  const affinities = scene.rules.byHeart ? [] : affinitiesOf(wand)
  return (
    <fieldset className={styles.wand} data-raised={spell?.lead ? '' : undefined}>
      <legend className="visually-hidden">{wandName(wand, scene.rules.genre)}</legend>
      <WandArt wand={wand} className={styles.art} />
      {(wand.unique || left !== null) && (
        <p className={styles.facts}>
          {wand.unique && <b>{wand.unique.name} </b>}
          {wand.unique?.properties.map(({ property }) => `It ${PROPERTY_TEXT[property].text}. `)}
          {left !== null && <Pips label="Charges" value={left} max={wand.charges ?? 0} />}
        </p>
      )}
      {affinities.map((affinity) => {
        // A named spell has an effect of its own, whatever its first word does alone.
        const begun =
          spell?.lead === affinity ? spell : { lead: affinity, second: null, aimed: true }
        const effect = effectsOf(scene, caster, begun).at(-1)
        return (
          <div key={affinity} className={styles.pair}>
            <Word
              word={WORDS[affinity][0]}
              affinity={affinity}
              glyph={<Sigil affinity={affinity} size="1.15em" />}
              said={spell?.lead === affinity}
              onSay={usable ? () => onLead(affinity) : undefined}
            >
              {effect ? capitalised(effect) : 'No effect'}
            </Word>
            {affinities.length > 1 && (
              <Word
                word={WORDS[affinity][1]}
                affinity={affinity}
                said={spell?.second === affinity}
                onSay={usable ? () => onSecond(affinity) : undefined}
              >
                +{shareOf(wand, affinity)}%
              </Word>
            )}
          </div>
        )
      })}
    </fieldset>
  )
}
