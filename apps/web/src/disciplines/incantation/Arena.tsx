import { capitalised } from '@wandplay/rules'
import {
  affinitiesOf,
  editionOf,
  type Figure,
  inVersion1,
  type Scene,
  type Wand,
} from '@wandplay/rules/incantation'
import type { ArenaProps } from '../../match/screen.ts'
import { type Chip, type Duelist, SkirmishArena } from '../skirmish/index.ts'
import { lineOf } from './stage/line.tsx'
import { beatsOf, passagesOf } from './stage/reveal.tsx'
import { Aura, HeldWand } from './stage/trappings.tsx'
import { type DuelView, isFromMemory } from './stage/view.ts'

const glance = (wand: Wand | null) =>
  wand
    ? (wand.unique?.name ?? affinitiesOf(wand).slice(0, 3).map(capitalised).join('–'))
    : 'one unseen'

function duelistOf(
  { health, condition, out, marks, immunities, wands }: Figure,
  scene: Scene,
): Duelist {
  const shown = wands.find(Boolean)
  const chips: Chip[] = [
    ...marks.map((mark): Chip => {
      const tone = mark === 'inspired' ? 'good' : 'bad'
      return { text: capitalised(mark), tone, hint: editionOf(scene).marks[mark].text }
    }),
    ...immunities.map((each): Chip => ({ text: `Immune: ${capitalised(each)}`, tone: 'defence' })),
  ]
  return {
    health: health ? { left: health.hp, max: health.maxHp } : condition,
    out,
    sheet: health
      ? shown
        ? [...wands.filter(Boolean), ...wands.filter((wand) => !wand)].map(glance).join(', ')
        : 'No wand shown yet'
      : 'Wands unseen',
    chips,
    holds: shown ? <HeldWand wand={shown} /> : undefined,
    aura: <Aura marks={marks} />,
  }
}

const Opening = ({ scene }: { scene: Scene }) => (
  <>
    Say <b>both words</b> of a wand for its full power, and end with <b>Diminius</b> to aim.{' '}
    {!inVersion1(scene) && (
      <>
        <b>One word</b> strikes for half, but wards you.{' '}
      </>
    )}
    {scene.rules.banRepeats ? 'A slip or a repeat' : 'A slip'} backfires.
  </>
)

export function Arena(props: ArenaProps<DuelView>) {
  const { scene, rounds } = props.view
  const unnamed = isFromMemory(props.view) ? props.view.seat : null
  const passages = passagesOf(rounds.at(-1)?.events ?? [])
  return (
    <SkirmishArena
      {...props}
      duelists={scene.duelists.map((figure) => duelistOf(figure, scene))}
      beats={passages.flatMap(beatsOf)}
      lines={passages.map((passage) => lineOf(passage, props.names, unnamed))}
      opening={<Opening scene={scene} />}
    />
  )
}
