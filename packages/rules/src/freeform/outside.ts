import { type Dice, sumOf } from '../dice.ts'
import { type Party, paragraph } from '../interlude.ts'
import { facesOf, needIntent, outsideMagic } from '../outside.ts'
import { fields, flag, list } from '../schema.ts'
import { signed } from '../signed.ts'
import { FROM_POOR, levelName, levelOf, type Rung, rungName } from './ladder.ts'
import { needFudgePoint, rollMagic, skillAt, tellToll, type Work } from './magic-roll.ts'
import { itemBonus } from './magician.ts'
import { type Sheet, school } from './setup.ts'
import { SCHOOLS } from './spells.ts'

const TOO_HARD = 'Beyond their skill'

const NATURALS: Record<string, string> = {
  botched: 'A natural −4 always fails.',
  perfect: 'A natural +4 always works.',
}

function attempt(caster: Party<Sheet>, work: Work, difficulty: Rung, roll: Dice) {
  const { sheet, dice, level, verdict, facts } = rollMagic(caster, work, difficulty, roll)
  const rolled = level + sumOf(dice) + Number(facts.fudged)
  const maddened = sheet.madness > caster.sheet.madness
  return { sheet, dice, tried: { ...facts, difficulty, rolled, verdict, maddened } }
}

/** The player describes a spell, and the game master says how hard it is. */
export const outside = outsideMagic({
  wish: fields({
    schools: list(school, SCHOOLS.length).default([]),
    fudge: flag.default(false).describe('Spends a Fudge point if that changes the outcome.'),
  }),

  declare(caster: Party<Sheet>, { schools, fudge }, intent) {
    needIntent(intent)
    const spell = { schools: [...new Set(schools)], fudge }
    const skill = skillAt(caster, spell)
    if (fudge) needFudgePoint(caster)
    const bonus = itemBonus(caster.sheet, schools)
    return {
      spell,
      rulings: [...FROM_POOR.filter((rung) => levelOf(rung) <= skill).map(rungName), TOO_HARD],
      advice: `How hard is it? They have ${levelName(skill)} Magic for it${bonus ? `, and ${signed(bonus)} from an item` : ''}.`,
    }
  },

  cast(caster, spell, ruling, { roll }) {
    const difficulty = FROM_POOR.find((rung) => rungName(rung) === ruling)
    const within = difficulty && levelOf(difficulty) <= skillAt(caster, spell)
    const made = within ? attempt(caster, spell, difficulty, roll) : null
    return {
      sheet: made?.sheet ?? caster.sheet,
      faces: facesOf('F', made?.dice ?? []),
      facts: { tried: made?.tried ?? null },
    }
  },

  tellSpell: ({ schools }) =>
    `casts a spell${schools.length > 0 ? ` of ${schools.join(' and ')}` : ''}`,

  tell({ tried }, name) {
    if (!tried) return `It is beyond ${name}’s skill, and cannot be tried.`
    const { difficulty, rolled, verdict, fudged, works } = tried
    return paragraph(
      `The spell is ${rungName(difficulty)}, and ${name} rolls ${levelName(rolled)}${fudged ? ' with a Fudge point' : ''}.`,
      NATURALS[verdict] ?? (works ? 'It works.' : 'It fails.'),
      ...tellToll(tried, name),
      tried.maddened && 'Madness takes a level of Willpower.',
    )
  },
})
