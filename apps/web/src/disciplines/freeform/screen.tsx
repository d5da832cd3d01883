import { signed } from '@wandplay/rules'
import {
  type Figure,
  levelName,
  type Move,
  narrate,
  SPELL_IDS,
  SPELLS,
  titleOf,
} from '@wandplay/rules/freeform'
import type { Screen, TermsProps } from '../../match/screen.ts'
import { DuelTerms, Term } from '../../match/Term.tsx'
import { FudgeDie } from '../skirmish/index.ts'
import { Moves } from './hand/Moves.tsx'
import styles from './screen.module.css'
import { MoveName } from './spells/MoveName.tsx'
import { signOf } from './spells/Sigil.tsx'
import { Arena, chipsOf, tellHealth, tellMagic } from './stage/Arena.tsx'
import type { FreeformView } from './stage/view.ts'

function tellSheet({ traits }: Figure): string {
  if (!traits) return 'Known to the game master alone'
  const { health, mana, willpower, agility, restrictions } = traits
  return [
    tellMagic(traits),
    `${levelName(health)} health`,
    mana !== null && `${levelName(mana)} Mana`,
    `${levelName(willpower)} Willpower`,
    `${levelName(agility)} Agility`,
    restrictions.length > 0 && `restrictions: ${restrictions.join(', ')}`,
  ]
    .filter(Boolean)
    .join(', ')
}

function Terms(props: TermsProps<FreeformView>) {
  const { rules } = props.view.opening
  return (
    <DuelTerms {...props} toWin="Bring every foe’s health below Terrible" tell={tellSheet}>
      {rules.formulasOnly && <Term name="Own spells">Not allowed: formulas only</Term>}
      {!rules.formulasOnly && rules.improvisingPenalty > 0 && (
        <Term name="Improvising">{signed(-rules.improvisingPenalty)} to Magic rolls</Term>
      )}
      {!rules.fudgePoints && <Term name="Fudge points">Not allowed</Term>}
      {rules.wildMagic && (
        <Term name="Wild magic">A natural +4 cannot be resisted, and a −4 rattles</Term>
      )}
    </DuelTerms>
  )
}

const describeScene = ({ scene }: FreeformView, names: readonly string[]) =>
  scene.duelists.map((figure, seat) => {
    const health = figure.traits ? `health ${tellHealth(figure.traits)}` : figure.condition
    const states = figure.out ? ['out'] : [health, ...chipsOf(figure).map(({ text }) => text)]
    return `${names[seat]}: ${states.join(', ')}.`
  })

export const screen: Screen<FreeformView> = {
  Arena,
  Moves,
  Terms,
  PlayedMove: ({ move: { cast, compose, brace } }: { move: Move }) =>
    compose ? (
      <MoveName sign={signOf(compose)} title={titleOf({ spell: null, own: compose })} />
    ) : (
      <MoveName sign={cast ?? (brace ? 'brace' : 'described')} />
    ),
  Die: ({ value }) => (
    <span className={styles.die}>
      <FudgeDie value={value - 2} />
    </span>
  ),
  narrate,
  describeScene,
  habits: {
    moves: [
      ...SPELL_IDS.map((move) => ({
        move,
        label: <MoveName sign={move} />,
        hue: SPELLS[move].effect.kind === 'attack' ? ('attack' as const) : ('defence' as const),
      })),
      { move: 'composed', label: <MoveName sign="described" title="Own spell" /> },
      { move: 'brace', label: <MoveName sign="brace" />, hue: 'defence' },
    ],
    telling: 'kindle',
  },
}
