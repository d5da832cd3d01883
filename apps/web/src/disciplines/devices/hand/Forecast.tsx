import {
  castingFor,
  caughtBy,
  chanceToTurn,
  foesByDistance,
  type Move,
  spellNamed,
  type Viewpoint,
} from '@wandplay/rules/devices'
import { listNames } from '../../../match/seats.ts'
import { percent } from '../../../ui/percent.ts'
import { OddsBar } from '../../skirmish/index.ts'
import styles from './Hand.module.css'
import { deflectionOdds, oddsOf } from './odds.ts'

interface ForecastProps {
  viewpoint: Viewpoint
  move: Move
  names: readonly string[]
}

function SpellNotes({ viewpoint, move, names }: ForecastProps) {
  const { scene, seat, sheet } = viewpoint
  const { target = seat } = move
  const spell = spellNamed(sheet, move.spell)
  if (!spell) return null
  const casting = castingFor(viewpoint, spell, move)
  const caught = caughtBy(scene.duelists, seat, target, casting)
  const friendly = caught.some(
    (other) => scene.duelists[other]?.side === scene.duelists[seat]?.side,
  )
  const heals = casting.effect === 'heal'
  const deflects = deflectionOdds(viewpoint, move)
  return (
    <>
      {deflects !== null && (
        <p className={styles.note}>
          If <bdi>{names[target]}</bdi> deflects: {percent(deflects)}{' '}
          {casting.save === 'half' ? 'halved' : 'turned aside'}.
        </p>
      )}
      {heals && caught.every((other) => scene.duelists[other]?.condition === 'unhurt') && (
        <p className={styles.warning}>There is no wound to heal yet.</p>
      )}
      {casting.area > 0 && (
        <p className={friendly && !heals ? styles.warning : styles.note}>
          As you stand now, its {casting.area} feet take in{' '}
          {listNames(names.with(seat, 'you'), caught)}.{!heals && ' Nothing deflects an area.'}
        </p>
      )}
      {casting.effect === 'spellcheck' && (
        <p className={styles.note}>It uses up an iron padlock. You have {sheet.padlocks}.</p>
      )}
    </>
  )
}

export function Forecast(props: ForecastProps) {
  const { viewpoint, move, names } = props
  if (move.action !== 'supremacy') {
    const odds = oddsOf(viewpoint, move)
    return (
      <>
        {odds && <OddsBar {...odds} />}
        <SpellNotes {...props} />
      </>
    )
  }
  return foesByDistance(viewpoint).map((foe) => {
    const chance = chanceToTurn(viewpoint, foe)
    return (
      chance !== null && (
        <OddsBar
          key={foe}
          label={`${names[foe]}:`}
          odds={[{ label: 'yields, Hit Dice allowing', chance, tone: 'gold' }]}
        />
      )
    )
  })
}
