import {
  BRACE_BONUS,
  castingOdds,
  contestOdds,
  hinders,
  isExposed,
  levelOf,
  levelsLeft,
  POISE_BONUS,
  RESISTED_BY,
  type Spell,
  type Traits,
} from '@wandplay/rules/freeform'

// Everything is valued in levels of health.
const KNOCKOUT = 2
const A_POINT_OF_MAGIC = 0.55
const A_ROUND_HELD = 1.1

/** One thing that a duelist might do this round. A null spell is bracing. */
export interface Plan {
  spell: Spell | null
  traits: Traits
  power: number
  /** It is a slow spell's first round. */
  beginning: boolean
  works: number
  strains: number
}

export function planOf(spell: Spell | null, traits: Traits, power: number, begun: boolean): Plan {
  const odds = spell && castingOdds({ level: power, fudge: false }, levelOf(spell.difficulty))
  const beginning = spell?.slow === true && !begun
  return { spell, traits, power, beginning, works: odds?.works ?? 0, strains: odds?.strains ?? 0 }
}

// Every pair of plans asks for these, and they hang on the lead alone.
const oddsByLead = new Map<number, number>()
function overcoming(lead: number): number {
  const odds =
    oddsByLead.get(lead) ?? contestOdds({ level: lead, fudge: false }, { level: 0, fudge: false })
  oddsByLead.set(lead, odds)
  return odds
}

function costOf(harm: number, { health }: Traits): number {
  const left = levelsLeft(health)
  return harm >= left ? left + KNOCKOUT : harm
}

function attackWorth(spell: Spell, caster: Plan, victim: Plan): number {
  const { effect } = spell
  if (effect.kind !== 'attack') return 0
  const { traits } = victim
  const resistance = traits[RESISTED_BY[effect.form]] + (victim.spell ? 0 : BRACE_BONUS)
  const riders =
    (effect.holds && hinders(effect.holds, traits.restrictions) ? A_ROUND_HELD : 0) +
    (effect.rattles ?? 0) * A_POINT_OF_MAGIC +
    Math.min(effect.leeches ?? 0, caster.traits.wounds)
  return overcoming(caster.power - resistance) * (costOf(effect.harm, traits) + riders)
}

function worthIfItWorks(spell: Spell, mine: Plan, theirs: Plan): number {
  const { effect } = spell
  const theirEffect = theirs.spell?.effect
  switch (effect.kind) {
    case 'attack': {
      const plain = attackWorth(spell, mine, theirs)
      if (effect.pierces || theirEffect?.kind !== 'guard' || theirEffect.against !== effect.form)
        return plain
      const setback = theirEffect.reflects
        ? attackWorth(spell, theirs, mine)
        : POISE_BONUS * A_POINT_OF_MAGIC
      return (1 - theirs.works) * plain - theirs.works * setback
    }
    case 'breach':
      return theirs.spell && isExposed(theirs.spell) ? costOf(effect.harm, theirs.traits) : 0
    case 'mend':
      return Math.min(effect.levels, mine.traits.wounds)
    case 'empower':
      return effect.bonus * A_POINT_OF_MAGIC
    default:
      return 0
  }
}

/** What one plan can expect to gain while the foe follows the other. */
export function gainOf(mine: Plan, theirs: Plan): number {
  const { spell, traits } = mine
  if (!spell) return 0
  const broken = theirs.spell?.effect.kind === 'breach' && isExposed(spell) ? theirs.works : 0
  const strain = traits.mana === null ? costOf(1, traits) : 0.5
  const gain =
    (1 - broken) * mine.works * worthIfItWorks(spell, mine, theirs) - mine.strains * strain
  // A slow spell takes two rounds, and the foe sees it coming.
  return mine.beginning ? gain / 3 : gain
}
