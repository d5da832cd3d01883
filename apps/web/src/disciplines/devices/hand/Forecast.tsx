import {
  blowOdds,
  castingFor,
  caughtBy,
  chanceToCast,
  chanceToSave,
  chanceToTurn,
  foesByDistance,
  type Move,
  spellNamed,
  usualDamage,
  type Viewpoint,
} from '@wandplay/rules/devices'
import { listNames } from '../../../match/seats.ts'
import { OddsBar } from '../../../skirmish/index.ts'
import styles from './Hand.module.css'

interface ForecastProps {
  viewpoint: Viewpoint
  move: Move
  names: readonly string[]
}

function SpellForecast({ viewpoint, move, names }: ForecastProps) {
  const { scene, seat, sheet } = viewpoint
  const { target = seat } = move
  const spell = spellNamed(sheet, move.spell)
  if (!spell) return null
  const casting = castingFor(viewpoint, spell, move)
  const out = chanceToCast(viewpoint, casting)
  const saves = casting.effect === 'heal' ? 0 : chanceToSave(viewpoint, target, casting)
  const caught = caughtBy(scene.duelists, seat, target, casting)
  const friendly = caught.some(
    (other) => scene.duelists[other]?.side === scene.duelists[seat]?.side,
  )
  const odds = [
    { label: saves === null ? 'is cast' : 'lands', chance: out * (1 - (saves ?? 0)), tone: 'good' },
    {
      label: casting.save === 'half' ? 'halved' : 'saved',
      chance: out * (saves ?? 0),
      tone: 'defence',
    },
    { label: 'smothered', chance: 1 - out, tone: 'bad' },
  ] as const
  return (
    <>
      {(saves !== null || out < 1) && (
        <OddsBar
          label={
            casting.effect === 'damage'
              ? `About ${Math.round(usualDamage(casting))} damage:`
              : `${spell.name}:`
          }
          odds={odds.filter(({ chance }) => chance > 0)}
        />
      )}
      {casting.area > 0 && (
        <p className={friendly && casting.effect !== 'heal' ? styles.warning : styles.note}>
          As you stand now, its {casting.area} feet take in{' '}
          {listNames(names.with(seat, 'you'), caught)}.
        </p>
      )}
      {casting.effect === 'spellcheck' && (
        <p className={styles.note}>It uses up an iron padlock. You have {sheet.padlocks}.</p>
      )}
    </>
  )
}

/** The odds of a move, if its target does not deflect. A veiled target's are not known. */
export function Forecast(props: ForecastProps) {
  const { viewpoint, move, names } = props
  if (move.action === 'attack' && move.target !== undefined) {
    const { hits, damage } = blowOdds(viewpoint, move.target)
    const label = `About ${Math.round(damage)} damage a blow:`
    return (
      hits !== null && (
        <OddsBar label={label} odds={[{ label: 'hits', chance: hits, tone: 'good' }]} />
      )
    )
  }
  if (move.action !== 'supremacy') return <SpellForecast {...props} />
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
