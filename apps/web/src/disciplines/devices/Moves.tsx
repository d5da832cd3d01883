import { capitalised } from '@wandplay/rules'
import {
  feetTo,
  hindranceOf,
  moveTitle,
  objectionTo,
  REACH,
  type Viewpoint,
} from '@wandplay/rules/devices'
import { inSeat } from '@wandplay/rules/skirmish'
import type { MovesProps } from '../../match/screen.ts'
import { Card, Cards, Hand, isOpen, TargetPicker, useDraft } from '../skirmish/index.ts'
import { GLYPHS, Glyph } from './board/Glyph.tsx'
import type { DevicesView } from './board/view.ts'
import { FOOTWORK, type Offer, offersTo, promptFor } from './hand/deeds.ts'
import { aimOf, BLANK, type Draft, isDescribed, moveOf, targetsOf } from './hand/draft.ts'
import { Forecast } from './hand/Forecast.tsx'
import styles from './hand/Hand.module.css'
import { Options } from './hand/Options.tsx'
import { tellOdds } from './hand/odds.ts'

const HOTKEYS = 9

function Deeds({ viewpoint, ...props }: MovesProps<DevicesView> & { viewpoint: Viewpoint }) {
  const { view, seat, names } = props
  const [draft, setDraft] = useDraft(props, BLANK)
  const change = (next: Partial<Draft>) => isOpen(props) && setDraft({ ...draft, ...next })

  const { deed } = draft
  const move = deed && moveOf(viewpoint, deed, draft)
  const target = aimOf(viewpoint, deed, draft)
  const objection =
    move && (move.describe === '' ? 'describe it first' : objectionTo(viewpoint, move))
  const feet = feetTo(viewpoint, target)
  const where = `${names[target]} is ${feet > REACH ? `${feet} feet away` : 'within reach'}.`

  function card({ deed: offered, title, glyph, note, text }: Offer, index: number) {
    // A card is barred only if it is no use against anyone.
    const objections = targetsOf(viewpoint, offered).map((each) =>
      objectionTo(viewpoint, moveOf(viewpoint, offered, { ...BLANK, target: each })),
    )
    const barred = !isDescribed(offered) && objections.every(Boolean) && objections[0]
    return (
      <Card
        key={`${offered.action} ${offered.spell}`}
        title={title}
        glyph={<Glyph name={glyph} />}
        colour={GLYPHS[glyph].colour}
        note={note}
        hotkey={index < HOTKEYS ? `${index + 1}` : undefined}
        chosen={deed?.action === offered.action && deed.spell === offered.spell}
        barred={barred ? capitalised(barred) : null}
        onChoose={() => change({ deed: offered, enhance: undefined })}
      >
        {text}
      </Card>
    )
  }

  const footwork = FOOTWORK.filter(
    ({ deed }) => !objectionTo(viewpoint, moveOf(viewpoint, deed, draft)),
  )
  return (
    <Hand
      {...props}
      prompt={
        move
          ? `${moveTitle(move)}${objection ? '' : tellOdds(viewpoint, move)}. ${promptFor(viewpoint, move) ?? (target === seat ? '' : where)}`
          : `Choose your action. ${where}`
      }
      move={move}
      objection={objection && `${capitalised(objection)}.`}
    >
      <TargetPicker
        view={view}
        names={names}
        seat={seat}
        seats={targetsOf(viewpoint, deed).toSorted((one, other) => one - other)}
        chosen={[target]}
        onChange={([chosen = null]) => change({ target: chosen })}
        noteOn={(other) => other !== seat && `${feetTo(viewpoint, other)} ft`}
      />
      <div className={styles.hand}>
        <Cards label="Actions" width={8}>
          {[...offersTo(viewpoint), ...footwork].map(card)}
        </Cards>
        <section className={styles.details} aria-label="Options and odds">
          {move ? (
            <>
              <Options
                viewpoint={viewpoint}
                names={names}
                move={move}
                draft={draft}
                onChange={change}
              />
              {!objection && <Forecast viewpoint={viewpoint} move={move} names={names} />}
            </>
          ) : (
            <p className={styles.note}>Choose a card to see its options and its odds.</p>
          )}
        </section>
      </div>
    </Hand>
  )
}

/** A card for each thing that the seat's sheet can do, with the odds of the one chosen. */
export function Moves(props: MovesProps<DevicesView>) {
  const { view, seat } = props
  const figure = inSeat(view.scene.duelists, seat)
  if (figure.out || !view.secret) return null
  const hindrance = hindranceOf(figure)
  if (!hindrance)
    return <Deeds {...props} viewpoint={{ scene: view.scene, seat, sheet: view.secret.sheet }} />
  return (
    <Hand
      {...props}
      prompt={`You are ${hindrance}, and can neither act nor deflect.`}
      move={{ action: 'wait' }}
      verb="Wait"
    >
      {null}
    </Hand>
  )
}
