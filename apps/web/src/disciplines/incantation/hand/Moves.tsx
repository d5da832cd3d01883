import { capitalised } from '@wandplay/rules'
import {
  attemptOf,
  type Cast,
  type Caster,
  chargesLeft,
  DIMINIUS,
  editionOf,
  isHeld,
  MAX_INTENT_LENGTH,
  MAX_WORDS_LENGTH,
  MEMORIUM,
  type Move,
  oddsOf,
  readWords,
  wandName,
  websOn,
} from '@wandplay/rules/incantation'
import { foesOf, seatsInPlay } from '@wandplay/rules/skirmish'
import type { MovesProps } from '../../../match/screen.ts'
import { Field, Select } from '../../../ui/Field.tsx'
import { Hand, isOpen, OddsBar, TargetPicker, useDraft } from '../../skirmish/index.ts'
import type { DuelView } from '../stage/view.ts'
import { spellIn, withDiminius, withLead, withSecond } from './building.ts'
import { Engraving, Word } from './Engraving.tsx'
import { forecastOf, warningOf } from './forecast.ts'
import styles from './Moves.module.css'

interface Draft extends Cast {
  /** A move that is no incantation. */
  instead?: Exclude<Move, Cast> | undefined
}

export function Moves(props: MovesProps<DuelView>) {
  const caster = props.view.secret
  return caster && <Incanting {...props} caster={caster} />
}

function Incanting({ caster, ...props }: MovesProps<DuelView> & { caster: Caster }) {
  const { view, seat, names, pending } = props
  const { scene } = view
  const { rules, duelists } = scene
  const { byHeart = false } = rules
  const { entryOf } = editionOf(scene)
  const open = isOpen(props)
  const held = isHeld(scene, caster.marks)
  const [kept, setDraft] = useDraft<Draft>(props, {
    words: '',
    instead: held ? { wait: true } : undefined,
  })
  const locked = view.move ?? pending
  const draft: Draft = locked ? ('words' in locked ? locked : { words: '', instead: locked }) : kept
  const { words, intent = '', instead } = draft
  const say = (said: Partial<Draft>) => open && setDraft({ ...draft, instead: undefined, ...said })

  const spell = spellIn(words)
  const recalling = readWords(words) === 'memorium'
  const foes = foesOf(duelists, seat)
  const healer = spell?.lead === 'blood' && spell.second === null
  const steadier = spell !== null && entryOf(spell).effects.includes('steady')
  const aims = healer || steadier || intent ? seatsInPlay(duelists) : foes
  const target =
    aims.find((other) => other === draft.target) ?? (steadier ? seat : (foes[0] ?? seat))
  const attempt = attemptOf(scene, seat, caster, { words, wand: draft.wand, target })
  const recalled = attemptOf(scene, seat, caster, { words: MEMORIUM, target })
  const sound = !byHeart &&
    attempt?.is === 'spell' && { attempt, odds: oddsOf(scene, seat, caster, attempt) }
  const described = intent.trim() ? { intent: intent.trim() } : null
  const spoken = attempt && words.trim() !== ''
  const cast = spoken ? { words, wand: attempt.index, target, ...described } : null

  function promptOf() {
    if (instead && 'draw' in instead) return 'Spend the round drawing that wand.'
    if (held) return 'Webs hold you, and you cannot cast. Spend the round hacking free.'
    if (instead) return 'ensnared' in caster.marks ? 'Spend the round hacking free.' : 'Do nothing.'
    if (!attempt) return caster.combatMagic > 0 ? 'No wand in hand can cast.' : 'You cannot cast.'
    if (byHeart) return 'Type the words from memory, and cast before the clock runs out.'
    if (!spoken) return 'Type an incantation, or tap its words.'
    if (described) return 'The game master will rule on it at the reveal.'
    if (sound) return forecastOf({ ...sound, scene, caster, seat, names })
    return <span className="bad">{warningOf(attempt)}</span>
  }

  const stowed = caster.wands.flatMap((wand, draw) =>
    caster.held.includes(draw) ? [] : [{ wand, draw }],
  )
  const emptied = caster.held.find((index) => {
    const wand = caster.wands[index]
    return wand && chargesLeft(wand) === 0
  })
  const drawing = instead && 'draw' in instead ? instead : null
  const tap = (said: Partial<Draft>) => (open ? () => say(said) : undefined)

  return (
    <Hand {...props} prompt={promptOf()} move={instead ?? cast} verb={instead ? 'Lock in' : 'Cast'}>
      <div className={styles.wands}>
        {caster.held.map((index) => {
          const wand = caster.wands[index]
          return (
            wand && (
              <Engraving
                key={index}
                wand={wand}
                scene={scene}
                caster={caster}
                spell={attempt?.index === index ? spell : null}
                open={open && attempt !== null}
                onLead={(lead) => say({ words: withLead(words, lead), wand: index })}
                onSecond={(second) => say({ words: withSecond(words, second) })}
              />
            )
          )
        })}
      </div>

      <div className={styles.speech} data-by-heart={byHeart || undefined}>
        <input
          className={styles.words}
          aria-label="Incantation"
          placeholder="Speak the words…"
          value={words}
          maxLength={MAX_WORDS_LENGTH}
          readOnly={!open || held}
          onPaste={(event) => byHeart && event.preventDefault()}
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="send"
          onChange={({ target }) => say({ words: target.value, wand: undefined })}
        />
        {!byHeart && (
          <>
            <Word
              word={DIMINIUS}
              said={spell?.aimed ?? false}
              onSay={held ? undefined : tap({ words: withDiminius(words) })}
            >
              One target
            </Word>
            <Word
              word={MEMORIUM}
              said={recalling}
              onSay={held ? undefined : tap({ words: recalling ? '' : MEMORIUM, wand: undefined })}
            >
              {recalled?.is === 'spell'
                ? entryOf(recalled.spell).name
                : held
                  ? 'Held'
                  : 'Nothing yet'}
            </Word>
          </>
        )}
        <Word
          word={held || 'ensnared' in caster.marks ? 'Hack free' : 'Wait'}
          said={instead !== undefined && !drawing}
          onSay={tap({ words: '', instead: { wait: true } })}
        >
          No spell
        </Word>
      </div>

      {stowed.length > 0 && !websOn(caster.marks) && (
        <fieldset className={styles.pack}>
          <legend>In your pack</legend>
          {stowed.map(({ wand, draw }) => (
            <Word
              key={draw}
              word={wandName(wand, rules.genre)}
              said={drawing?.draw === draw}
              onSay={tap({ words: '', instead: { draw, stow: emptied ?? caster.held[0] } })}
            >
              Draw, level {wand.level}
            </Word>
          ))}
          {drawing && caster.held.length > 1 && (
            <Select
              label="In place of"
              value={drawing.stow}
              disabled={!open}
              onChange={({ target }) =>
                say({ instead: { draw: drawing.draw, stow: Number(target.value) } })
              }
              options={caster.held}
              titleOf={(index) => caster.wands[index] && wandName(caster.wands[index], rules.genre)}
            />
          )}
        </fieldset>
      )}

      {rules.refereed && (
        <Field
          label="Something unusual? Tell the game master what you mean it to do"
          value={intent}
          maxLength={MAX_INTENT_LENGTH}
          readOnly={!open}
          onChange={({ target }) => say({ intent: target.value })}
        />
      )}

      {!instead && (spell?.aimed ?? true) && (
        <TargetPicker
          {...props}
          seats={aims}
          chosen={[target]}
          onChange={([chosen]) => say({ target: chosen })}
        />
      )}

      <div className={styles.notes}>
        <p>
          {caster.immunities.length > 0 &&
            `You are immune to ${caster.immunities.map(capitalised).join(', ')}. `}
          {rules.banRepeats &&
            !byHeart &&
            caster.used.length > 0 &&
            `Already cast: ${caster.used.join(', ')}.`}
        </p>
        {sound && (
          <OddsBar
            odds={[
              { label: 'casts', chance: sound.odds.chance, tone: 'good' },
              { label: 'backfires', chance: 1 - sound.odds.chance, tone: 'bad' },
            ]}
          />
        )}
      </div>
    </Hand>
  )
}
