import { capitalised, counted, signed } from '@wandplay/rules'
import {
  type Figure,
  type Happening,
  HELD_AS,
  type Lasting,
  levelName,
  levelsLeft,
  narrate,
  PATIENCE,
  SPELLS,
  spellFrom,
  type Traits,
  titleOf,
  type Verdict,
} from '@wandplay/rules/freeform'
import type { ArenaProps } from '../../../match/screen.ts'
import {
  type Chip,
  type Duelist,
  FudgeDie,
  type Line,
  SkirmishArena,
} from '../../skirmish/index.ts'
import type { Sign } from '../spells/Sigil.tsx'
import { Halo } from './art.tsx'
import { beatsOf } from './beats.ts'
import type { FreeformView } from './view.ts'

const LASTING: Record<Lasting['kind'], { text: string; hint: string; sign: Sign }> = {
  wound: {
    text: 'Wasting',
    hint: 'loses a level a round, unless braced or mended',
    sign: 'firestorm',
  },
  rattle: { text: 'Haunted', hint: '−1 Magic a round, unless braced or mended', sign: 'doubt' },
  bolt: { text: 'Bolt ward', hint: 'stops bolts, unless shattered', sign: 'aegis' },
  charm: { text: 'Charm ward', hint: 'stops charms, unless shattered', sign: 'calm' },
  mend: { text: 'Mending', hint: 'mends a wound a round, unless shattered', sign: 'mend' },
  kindle: { text: 'Kindled', hint: '+1 Magic a round, unless shattered', sign: 'kindle' },
}

function lastingChip({ kind, rounds }: Lasting, tone: 'bad' | 'defence'): Chip {
  const { text, hint } = LASTING[kind]
  return { text: `${text} ${rounds}`, tone, hint: `${hint}, for ${counted(rounds, 'round')}` }
}

const UNLISTED = { described: 'a spell', composed: 'a summons' }

export function chipsOf({ edge, held, begun, drained, ill, aid, idle = 0 }: Figure): Chip[] {
  const chips: (Chip | null)[] = [
    edge ? { text: `${signed(edge)} Magic`, tone: edge > 0 ? 'good' : 'bad' } : null,
    held && { text: capitalised(HELD_AS[held]), tone: 'bad', hint: 'cannot cast this round' },
    begun && {
      text: `Casting ${begun === 'described' || begun === 'composed' ? UNLISTED[begun] : SPELLS[begun].title}`,
      tone: 'attack',
      hint: 'Shatter would break it',
    },
    ill ? lastingChip(ill, 'bad') : null,
    aid ? lastingChip(aid, 'defence') : null,
    idle >= PATIENCE
      ? { text: 'Pent up', tone: 'gold', hint: 'must attack, or lose a level' }
      : null,
    drained ? { text: 'Out of Mana', tone: 'bad' } : null,
  ]
  return chips.filter((chip) => chip !== null)
}

export const tellMagic = ({ magic }: Traits) =>
  magic === null ? 'No Magic' : `${levelName(magic)} Magic`

export function tellHealth({ health }: Traits) {
  return levelsLeft(health) > 0 ? `${levelName(health)}, ${levelsLeft(health)} left` : 'Coma'
}

const HELD_BY = {
  words: 'hush',
  gestures: 'briars',
  staff: 'gust',
  everything: 'described',
} as const

function haloOf({ out, begun, held, edge, ill, aid }: Figure): Sign | null {
  if (out) return null
  if (begun) return begun === 'composed' ? 'fiend' : begun
  if (held) return HELD_BY[held]
  const lasting = aid ?? ill
  if (lasting) return LASTING[lasting.kind].sign
  return edge > 0 ? 'kindle' : edge < 0 ? 'doubt' : null
}

function duelistOf(figure: Figure): Duelist {
  const { traits, out, condition } = figure
  const halo = haloOf(figure)
  const seen = { out, chips: chipsOf(figure), aura: halo && <Halo sign={halo} /> }
  if (!traits) return { ...seen, health: condition }
  const { health, fullHealth, mana, fudgePoints } = traits
  return {
    ...seen,
    health: { left: levelsLeft(health), max: levelsLeft(fullHealth), label: tellHealth(traits) },
    meters: (
      <>
        <span>{tellMagic(traits)}</span>
        {mana !== null && (
          <span>
            Mana <b>{levelsLeft(mana)}</b>
          </span>
        )}
        <span>
          Fudge <b>{fudgePoints}</b>
        </span>
      </>
    ),
  }
}

const UPSHOTS: Record<Verdict, string> = {
  botched: 'fails on a natural −4, with strain',
  failed: 'fails',
  strained: 'works, with strain',
  clean: 'works',
  perfect: 'works on a natural +4',
}

/** The strip is small, so the rolls behind each outcome are left to the round log. */
function tellBriefly(event: Happening, names: readonly string[]): string[] {
  if (event.type === 'cast') {
    const { own } = event
    const effect = own && spellFrom(own).effect
    const cry = own?.words ? `“${own.words}” ` : ''
    const form = effect?.kind === 'attack' ? `${effect.form} ` : ''
    return [`${cry}${names[event.seat]}’s ${form}${titleOf(event)} ${UPSHOTS[event.verdict]}.`]
  }
  if (event.type === 'boon' && event.effect.kind === 'guard' && !event.effect.lasts) return []
  if (event.type !== 'strike') return narrate(event, names)
  const { contest: _, ...outcome } = event
  return narrate(outcome, names)
}

/** One line a duelist: the casting roll, and all that came of it. */
function linesOf(events: readonly Happening[], names: readonly string[]): Line[] {
  return [...new Set(events.map(({ seat }) => seat))].map((seat) => {
    const own = events.filter((event) => event.seat === seat)
    const dice = own.find((event) => event.type === 'cast')?.roll.dice
    return {
      seat,
      text: own.flatMap((event) => tellBriefly(event, names)).join(' '),
      // biome-ignore lint/suspicious/noArrayIndexKey: a played round never changes
      dice: dice?.map((value, order) => <FudgeDie key={order} value={value} />),
    }
  })
}

export function Arena(props: ArenaProps<FreeformView>) {
  const { view, names } = props
  const events = view.rounds.at(-1)?.events ?? []
  return (
    <SkirmishArena
      {...props}
      duelists={view.scene.duelists.map(duelistOf)}
      beats={beatsOf(events)}
      lines={linesOf(events, names)}
      opening="Sink past Terrible health, and you are out cold. A harder spell hits harder, but one that only just works costs you a level too."
    />
  )
}
