import { capitalised, signed } from '@wandplay/rules'
import {
  BRACE_BONUS,
  castingOdds,
  healthOf,
  hindranceOf,
  isImprovised,
  landingOdds,
  levelName,
  levelOf,
  powerOf,
  RESISTED_BY,
  SPELLS,
  type SpellId,
  TERRIBLE,
} from '@wandplay/rules/freeform'
import { percent } from '../../../ui/percent.ts'
import { type Draft, type Seated, spellOf } from './draft.ts'

/** A spell's chances, against a target who neither guards nor braces. */
export function forecast({ view, caster }: Seated, id: SpellId, fudge: boolean, target: number) {
  const { rules, duelists } = view.scene
  const { effect } = SPELLS[id]
  const effort = { level: powerOf(rules, caster, id), fudge }
  const difficulty = levelOf(SPELLS[id].difficulty)
  const trait = effect.kind === 'attack' ? RESISTED_BY[effect.form] : null
  const level = trait ? duelists[target]?.traits?.[trait] : undefined
  const contest =
    trait && level !== undefined
      ? {
          against: `${levelName(level)} ${capitalised(trait)}`,
          lands: landingOdds(effort, difficulty, { level, fudge: false }, rules.wildMagic),
        }
      : null
  return { effort, difficulty, contest, ...castingOdds(effort, difficulty) }
}

/** What the move as it stands would do, in a sentence or two. */
export function promptOf(seated: Seated, { sign, fudge }: Draft, target: number, name: string) {
  const { view, caster } = seated
  const id = spellOf(sign)
  if (sign === 'brace') {
    const hindrance = hindranceOf(caster)
    const bracing = `Brace for ${signed(BRACE_BONUS)} to resist.`
    return hindrance ? `${capitalised(hindrance)}. ${bracing}` : bracing
  }
  const penalty = isImprovised(caster.sheet, id) ? view.scene.rules.improvisingPenalty : 0
  const improvised = penalty ? ` Improvised: ${signed(-penalty)}.` : ''
  if (!id) return `The game master sets the difficulty.${improvised}`

  const { title, slow } = SPELLS[id]
  if (slow && caster.begun !== id) return `Begin ${title} in plain sight, and roll next round.`
  const { contest, works, strains } = forecast(seated, id, fudge, target)
  const chance = contest
    ? `${percent(contest.lands)} to beat ${name}’s ${contest.against}`
    : `${percent(works)} to work`
  const atBrink = caster.sheet.mana === 'none' && healthOf(caster.sheet) === TERRIBLE
  const risk = `${percent(strains)} to ${atBrink ? 'put you in a coma' : 'strain you'}`
  return `${title}: ${chance}, ${risk}.${improvised}`
}
