import { capitalised } from '@wandplay/rules'
import {
  type Composition,
  MAX_KEPT,
  MAX_SPELL_NAME,
  MAX_SPELL_WORDS,
  rungName,
  spellFrom,
  tellSpell,
} from '@wandplay/rules/freeform'
import { type CSSProperties, useState } from 'react'
import { createPortal } from 'react-dom'
import { Button } from '../../../ui/Button.tsx'
import { Field } from '../../../ui/Field.tsx'
import { FormDialog } from '../../../ui/FormDialog.tsx'
import { percent } from '../../../ui/percent.ts'
import { Toggle } from '../../../ui/Toggle.tsx'
import { OddsBar } from '../../skirmish/index.ts'
import type { Scales } from '../spells/odds.ts'
import { SIGILS, Sigil, signOf } from '../spells/Sigil.tsx'
import styles from './Composer.module.css'
import { FIRST_TRY, fitted } from './composition.ts'
import { PartFields } from './PartFields.tsx'
import { rewrite, useSpellbook } from './useSpellbook.ts'

/** The spell as it stands, with its price and its odds. It stays in sight while the parts scroll. */
function Proof({ spell, weigh }: { spell: Composition; weigh: Scales }) {
  const priced = spellFrom(spell)
  const odds = weigh(priced)
  const sign = signOf(spell)
  return (
    <section
      className={styles.proof}
      style={{ '--hue': SIGILS[sign].colour } as CSSProperties}
      aria-label="Your spell"
      aria-live="polite"
    >
      <Sigil sign={sign} />
      <bdi className={styles.title}>{priced.title}</bdi>
      <b className={styles.price}>{rungName(priced.difficulty)}</b>
      <p className={styles.does}>{tellSpell(priced)}</p>
      <div className={styles.odds}>
        {'bar' in odds ? (
          <p className="bad">{capitalised(odds.bar)}.</p>
        ) : (
          <>
            <OddsBar
              odds={[
                { label: 'free', chance: odds.free, tone: 'good' },
                { label: 'with strain', chance: odds.strained, tone: 'gold' },
                { label: 'fails', chance: 1 - odds.works, tone: 'bad' },
              ]}
            />
            {odds.contest && (
              <p>
                In all, <b>{percent(odds.contest.lands)}</b> to beat {odds.contest.against}
              </p>
            )}
          </>
        )}
      </div>
    </section>
  )
}

interface ComposerProps {
  /** A spell of the book, whose place the changed one takes. */
  kept?: Composition
  /** What to start from, if not that. */
  from?: Composition
  weigh: Scales
  /** In a duel, takes the spell in hand. Keeping it is then a choice. */
  onUse?(spell: Composition): void
  onClose(): void
}

function Sheet({ kept, from = kept ?? FIRST_TRY, weigh, onUse, onClose }: ComposerProps) {
  const book = useSpellbook()
  const hasRoom = kept !== undefined || book.length < MAX_KEPT
  // Parts that one effect cannot have are remembered for the next.
  const [wish, setWish] = useState(from)
  const [keeping, setKeeping] = useState(true)
  const [forgetting, setForgetting] = useState(false)
  const spell = fitted(wish)
  const change = (changed: Partial<Composition>) => setWish({ ...wish, ...changed })

  async function finish() {
    onUse?.(spell)
    if (!onUse || (keeping && hasRoom)) await rewrite(kept ?? null, spell)
  }

  if (forgetting) {
    return (
      <FormDialog
        key="forgetting"
        title="Forget this spell?"
        verb="Forget it"
        cancel="Keep it"
        danger
        onSubmit={() => rewrite(from, null)}
        onClose={onClose}
      >
        <p>
          <bdi>{spellFrom(from).title}</bdi> leaves your spellbook.
        </p>
      </FormDialog>
    )
  }
  return (
    <FormDialog
      title="Compose a spell"
      verb={onUse ? 'Take it in hand' : 'Keep this spell'}
      className={styles.composer}
      onSubmit={finish}
      onClose={onClose}
    >
      <Proof spell={spell} weigh={weigh} />
      <div className={styles.parts}>
        <PartFields spell={spell} weigh={weigh} onChange={change} />
        <Field
          label="Its name"
          className={styles.half}
          value={wish.name ?? ''}
          maxLength={MAX_SPELL_NAME}
          placeholder="Hailstone"
          autoComplete="off"
          onChange={({ target }) => change({ name: target.value })}
        />
        <Field
          label="Your words"
          className={styles.half}
          value={wish.words ?? ''}
          maxLength={MAX_SPELL_WORDS}
          placeholder="Winter, fall!"
          autoComplete="off"
          onChange={({ target }) => change({ words: target.value })}
        />
        <p className={styles.note}>Everyone sees both when you cast it.</p>
        {onUse && (
          <Toggle
            title={kept ? 'Change it in my spellbook too' : 'Keep it in my spellbook'}
            hint={hasRoom ? undefined : `It is full, with ${MAX_KEPT} spells.`}
            checked={keeping && hasRoom}
            disabled={!hasRoom}
            onChange={setKeeping}
          />
        )}
        {kept && (
          <Button look="danger small" onClick={() => setForgetting(true)}>
            Forget this spell
          </Button>
        )}
      </div>
    </FormDialog>
  )
}

/** Drawn outside any form that it stands in, whose styles and fields are not its own. */
export const Composer = (props: ComposerProps) => createPortal(<Sheet {...props} />, document.body)
