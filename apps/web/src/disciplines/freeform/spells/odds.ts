import { capitalised } from '@wandplay/rules'
import {
  castingOdds,
  type Effort,
  landingOdds,
  levelName,
  levelOf,
  RESISTED_BY,
  type Resistance,
  type Spell,
} from '@wandplay/rules/freeform'

/** A spell's chances, against a target who neither guards nor braces. Null for a veiled one. */
export function oddsOf(
  { effect, ...spell }: Spell,
  effort: Effort,
  target: Record<Resistance, number> | null,
  wild = false,
) {
  const difficulty = levelOf(spell.difficulty)
  const trait = effect.kind === 'attack' && RESISTED_BY[effect.form]
  const contest = trait &&
    target && {
      against: `${levelName(target[trait])} ${capitalised(trait)}`,
      lands: landingOdds(effort, difficulty, { level: target[trait], fudge: false }, wild),
    }
  return { effort, difficulty, contest: contest || null, ...castingOdds(effort, difficulty) }
}

type Odds = ReturnType<typeof oddsOf>

/** Weighs a spell for one caster: its odds, or why they cannot try it. */
export type Scales = (spell: Spell) => Odds | { bar: string }
