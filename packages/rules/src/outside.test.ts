import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DISCIPLINES, disciplineById } from './disciplines.ts'
import { castSpell, declareSpell } from './outside.ts'

/** Declares a spell and, given a ruling, casts it on these dice, which it must use up. */
function casting(discipline, written, wish, intent = 'Something') {
  const { outside, sheet } = disciplineById(discipline).campaign
  const caster = { name: 'Maltas', sheet: sheet.parse(written) }
  const declared = declareSpell(outside, caster, outside.wish.parse(wish), intent ?? undefined)
  function rule(ruling, dice = [], { now = written, on, inTown = false } = {}) {
    expect(declared.rulings).toContain(ruling)
    const self = { ...caster, sheet: sheet.parse(now) }
    const patient = on === 'self' ? self : on && { name: 'Bram', sheet: sheet.parse(on) }
    const left = [...dice]
    const roll = (sides) => {
      expect(left[0]).toBeLessThanOrEqual(sides)
      return left.shift()
    }
    const cast = castSpell(outside, { caster: self, patient }, declared.spell, ruling, {
      roll,
      inTown,
    })
    if (cast.refusal) return cast
    expect(left).toEqual([])
    const told = outside.tell(JSON.parse(JSON.stringify(cast.facts)), 'Maltas')
    return { ...cast, told, sheet: cast.sheets.get(self), patient: cast.sheets.get(patient) }
  }
  return { ...declared, said: declared.spell && outside.tellSpell(declared.spell), rule }
}

describe('Freeform Fudge Magic', () => {
  /** Four dice that add up to this. */
  const fudge = (natural) =>
    [0, 1, 2, 3].map((die) => 2 + (die < Math.abs(natural) ? Math.sign(natural) : 0))
  const freeze = (sheet = {}, wish = {}) =>
    casting('freeform', { magic: 'great', ...sheet }, wish, 'Freeze the lake')

  test.each([
    ['below the difficulty fails, at no cost', 'Good', -2, 'It fails.', 0],
    [
      'that matches it works, and costs a level',
      'Good',
      -1,
      'It works. It costs a level of health.',
      1,
    ],
    ['one over it works, and costs a level', 'Good', 0, 'It works. It costs a level of health.', 1],
    ['two over it works, free', 'Good', 1, 'It works.', 0],
    [
      'of −4 always fails, and costs a level',
      'Poor',
      -4,
      'always fails. It costs a level of health.',
      1,
    ],
    ['of +4 always works, free', 'Great', 4, 'always works.', 0],
  ])('a roll %s', (_, difficulty, natural, ending, strain) => {
    const { told, sheet } = freeze().rule(difficulty, fudge(natural))
    expect([told.slice(-ending.length), sheet.strain]).toEqual([ending, strain])
  })

  test('a spell harder than the caster’s skill cannot be tried, and the lowest specialisation applies', () => {
    const specialisations = [
      { school: 'fire', level: 'great' },
      { school: 'summoning', level: 'fair' },
    ]
    const spell = freeze({ magic: 'none', specialisations }, { schools: ['fire', 'summoning'] })
    expect(spell.rulings).toEqual(['Poor', 'Mediocre', 'Fair', 'Beyond their skill'])
    expect(spell.rule('Beyond their skill').told).toMatch(/cannot be tried/)
    expect(freeze().rule('Great', [], { now: { magic: 'fair' } }).told).toMatch(/cannot be tried/)
    expect(freeze({ magic: 'none', specialisations }, { schools: ['mind'] }).refusal).toMatch(
      /no mind magic/,
    )
  })

  test('a magician who drops below Terrible falls into a coma, and the spell still works', () => {
    const { told, sheet } = freeze({ health: 'terrible' }).rule('Great', fudge(0))
    expect(told).toMatch(/It works.*falls into a coma/)
    expect(freeze(sheet).refusal).toMatch(/must rest/)
  })

  test('Mana is spent in place of health, and a Fudge point only if it helps', () => {
    const spell = freeze({ mana: 'good' }, { fudge: true })
    expect(spell.rule('Great', fudge(-1)).sheet).toMatchObject({
      manaSpent: 1,
      strain: 0,
      fudgePoints: 1,
    })
    expect(spell.rule('Great', fudge(0)).sheet.fudgePoints).toBe(2)
    expect(spell.rule('Great', fudge(-1), { now: { fudgePoints: 0 } }).told).toMatch(/It fails/)
  })

  test('a spell must be described, and may need its staff', () => {
    expect(casting('freeform', {}, {}, null).refusal).toMatch(/meant to do/)
    expect(freeze({ restrictions: ['staff'], hasStaff: false }).refusal).toMatch(/needs a staff/)
  })
})

describe('Wand Incantations', () => {
  const BOOK = 'By the book'
  const speak = (words, shares, wand = {}, sheet = {}) =>
    casting('incantation', { wands: [{ level: 2, shares, ...wand }], ...sheet }, { words })

  test('Frozen Feet gets one out of a frozen lake, which a plain wand of Web cannot', () => {
    const frozen = speak('textilia aquest!', { water: 50, web: 50 })
    expect(frozen.advice).toMatch(/^Frozen Feet/)
    expect(frozen.rule(BOOK, [6])).toMatchObject({
      told: expect.stringMatching(/The spell works\.$/),
      sheet: { damage: 0 },
    })
    const plain = speak('Textilia Aquest', { web: 100 }).rule(BOOK)
    expect([plain.told, plain.sheet.damage]).toEqual([
      expect.stringMatching(/does not bear those words/),
      2,
    ])
  })

  test('the plain wand of Web can braid a rope, and a wand of Theft pick a lock', () => {
    const rope = speak('Textilia Diminius', { web: 100 })
    expect([rope.advice, rope.rule(BOOK, [20, 1, 1]).told]).toEqual([
      expect.stringMatching(/ropes/),
      expect.stringMatching(/works/),
    ])
    const lock = speak('Fabricus Diminius', { theft: 100 }, { charges: 4 })
    expect(lock.said).toBe('says “Fabricus Diminius”, holding the level 2 Wand of Theft')
    expect(lock.rule(BOOK, [5]).sheet).toMatchObject({ damage: 2, wands: [{ spent: 1 }] })
    expect(lock.rule('Hard (over 10)', [10]).told).toMatch(/backfires/)
    expect(lock.rule('Hard (over 10)', [11, 1, 1]).sheet).toMatchObject({
      damage: 0,
      wands: [{ spent: 1 }],
    })
    expect(lock.rule('Backfire').told).toMatch(/the game master calls it/)
  })

  test('a wand of Revelation and Blaspheme answers to four phrases, and two of them reveal relics', () => {
    const spells = ['Blasphemia', 'Agnosco', 'Blasphemia Agno', 'Agnosco Blasphemia'].map((words) =>
      speak(words, { revelation: 50, blaspheme: 50 }, { level: 8 }),
    )
    expect(spells.filter(({ advice }) => /backfires/.test(advice))).toEqual([])
    expect(spells.map(({ advice }) => /Relics/.test(advice))).toEqual([false, false, true, true])
  })

  test('a wand that gives part of its power makes a weaker cloud of steam', () => {
    const steam = (shares) =>
      speak('Ignatia Aquest', shares, { level: 8 }).rule(BOOK, [30, ...Array(8).fill(3)])
    expect(steam({ fire: 50, water: 50 }).facts.damage).toBe(24)
    expect(steam({ fire: 40, water: 30, truth: 20, athletics: 10 }).facts.damage).toBe(16)
  })

  test('Aurelium’s damage is divided among all in the storm, and with Diminius it is one target’s', () => {
    const told = (words) => speak(words, { air: 100 }).rule(BOOK, [30, 3, 4]).told
    expect(told('Aurelium')).toMatch(/deals 7 damage, divided evenly/)
    expect(told('Aurelium Diminius')).toMatch(/deals 7 damage\.$/)
  })

  test('Diminius alone deals 1 with no roll, and Memorium has nothing to recall', () => {
    expect(speak('Diminius', { air: 100 }).rule(BOOK).facts.damage).toBe(1)
    expect(speak('Memorium', { air: 100 }).refusal).toMatch(/same fight/)
  })

  test('it takes amity magic, a charge, and the wand that the words were spoken to', () => {
    expect(speak('Aurelium', { air: 100 }, {}, { amityMagic: 0 }).refusal).toMatch(/no amity magic/)
    expect(speak('Aurelium', { air: 100 }, { charges: 4, spent: 4 }).refusal).toMatch(/no charges/)
    const now = { wands: [{ level: 2, shares: { fire: 100 } }] }
    expect(speak('Aurelium', { air: 100 }).rule(BOOK, [], { now }).refusal).toMatch(
      /wands have changed/,
    )
  })

  test('Blood heals wounds, but in town not what was given to the forge', () => {
    const cure = speak('Sanguinus Diminius', { blood: 100 })
    const on = { damage: 3, sacrifice: 20 }
    expect(cure.rule(BOOK, [9, 4, 4], { on, inTown: true })).toMatchObject({
      gain: 3,
      patient: { sacrifice: 20 },
    })
    expect(cure.rule(BOOK, [9, 4, 4], { on }).gain).toBe(8)
    expect(cure.rule(BOOK, [1], { on }).patient).toBeUndefined()
  })

  test('a unique wand’s property shows by trial and error, and no sooner', () => {
    const properties = [{ property: 'steady' }, { property: 'vampiric' }]
    const spell = speak('Ignatia', { fire: 100 }, { unique: { name: 'Kettle', properties } })
    expect(JSON.stringify(spell)).not.toMatch(/steady|vampiric/)
    const { told, sheet } = spell.rule(BOOK, [3, 1, 1])
    expect(told).toMatch(/shows 3 \+3.*The spell works.*proves steady/)
    expect(told).not.toMatch(/vampiric/)
    expect(sheet.wands[0].unique.properties.map(({ revealed }) => revealed)).toEqual([true, false])
  })
})

describe('Sculpted Spells', () => {
  test('Maltas rolls 4, 3 and 2 with Fire and Blast: 7 damage, 2 targets and 1 Fatigue', () => {
    const spell = casting('sculpt', {}, { action: 'cast', tags: ['fire', 'blast'] })
    expect(spell.rule('Allow', [4, 3, 2]).told).toBe(
      'It deals 7 damage to up to 2 targets. Maltas gains 1 Fatigue.',
    )
  })

  test('Maltas freezes an orc’s boots with a 3 and a 5, and its STR of 14 saves on 2 to 14', () => {
    const trick = casting('sculpt', {}, { dice: 2 }, 'Freeze the orc’s boots')
    const saves = Array.from({ length: 20 }, (_, below) => below + 1).filter((die) => {
      const { facts, sheet } = trick.rule('STR save', [3, 5, die])
      expect(sheet.fatigue).toBe(1)
      return (facts.save.least ?? 99) <= 14
    })
    expect([saves[0], saves.at(-1), saves.length]).toEqual([2, 14, 13])
  })

  test('4-3-3 is a mishap of 6, to HP and then to WIL', () => {
    const { sheet, told } = casting('sculpt', { hp: 4 }, { dice: 3 }).rule('No save', [4, 3, 3])
    expect(sheet).toMatchObject({ fatigue: 1, lost: { hp: 4, wil: 2 } })
    expect(told).toMatch(/The trick works.*6 damage, 2 of it to WIL/)
  })

  test('each die needs training and an empty slot, and each tag a page of the tome', () => {
    expect(casting('sculpt', { gifted: 1 }, { dice: 2 }).refusal).toMatch(/takes 2 Magic Dice/)
    expect(casting('sculpt', { gear: 7 }, { dice: 2 }).refusal).toMatch(/empty slot/)
    expect(casting('sculpt', { tome: [] }, { action: 'cast', tags: ['ice'] }).refusal).toMatch(
      /not in your tome/,
    )
  })
})

describe('Personal Devices', () => {
  const fireball = { name: 'Fireball', dice: 5, range: 240, area: 40, save: 'half' }
  const mage = (spell, sheet = {}) => ({
    level: 9,
    devices: [{ kind: 'wand', plus: 4 }],
    spells: [spell],
    ...sheet,
  })

  test('a wand +4 improves one aspect by 20%, or lowers the save by 4, and the spell is spent', () => {
    const cast = (enhance) =>
      casting('devices', mage(fireball), { spell: 'fireball', enhance }).rule(
        'Allow',
        [4, 4, 4, 4, 4],
      )
    expect(cast('damage').told).toBe(
      'It deals 24 damage, within 240 feet and 40 feet across. A save halves it.',
    )
    expect(cast('range').told).toMatch(/20 damage, within 288 feet/)
    expect(cast('save').told).toMatch(/A save at −4/)
    expect(casting('devices', cast().sheet, { spell: 'Fireball' }).refusal).toMatch(/is spent/)
  })

  test('Spellcheck lasts 1d3 rounds and one for each two levels, and consumes its padlock', () => {
    const locksmith = mage({ name: 'Spellcheck', effect: 'spellcheck' }, { padlocks: 1 })
    const { told, sheet } = casting('devices', locksmith, { spell: 'Spellcheck' }).rule(
      'Allow',
      [2],
    )
    expect([told, sheet.padlocks]).toEqual([expect.stringMatching(/for 6 rounds.*120 feet/), 0])
  })

  test('a cure on oneself is both spent and felt, and raises no dead', () => {
    const cleric = mage({ name: 'Mend', effect: 'heal' }, { hp: 20, wounds: 2 })
    const mend = casting('devices', cleric, { spell: 'Mend' }, null)
    expect(mend.rule('Allow', [5], { on: 'self' })).toMatchObject({
      gain: 2,
      sheet: { wounds: 0, spells: [{ spent: 1 }] },
    })
    expect(mend.rule('Allow', [5], { on: { hp: 5, wounds: 5 } }).gain).toBe(0)
  })

  test('a device lends its plus to a feat, and shows no power in another’s hands', () => {
    const feat = casting('devices', mage(fireball), { device: 1 })
    expect([11, 10].map((die) => feat.rule('Hard (15)', [die]).told.slice(-6))).toEqual([
      'works.',
      'fails.',
    ])
    const devices = [{ kind: 'wand', plus: 4, bond: 'foreign' }]
    expect(casting('devices', { devices }, { device: 1 }).refusal).toMatch(/does not answer/)
  })
})

test('beyond dueling, a Lunge is a poke in the nose', () => {
  const { told, sheet } = casting('wizardly', { hp: 9 }, { move: 'lunge' }).rule('Allow')
  expect([told, sheet.damage]).toEqual([expect.stringMatching(/poke in the nose/), undefined])
})

const WISHES = {
  wizardly: () => [{ move: 'swish' }],
  freeform: () => [{ fudge: true }, { schools: ['fire'] }, { schools: ['summoning'] }],
  incantation: () =>
    ['Ignatia', 'Sanguinus Diminius', 'Serpico Tex', 'Boo'].map((words) => ({ words })),
  sculpt: () => [{ dice: 1 }, { dice: 4 }, { action: 'cast', tags: ['stun', 'piercing'] }],
  devices: ({ spells }) => [{ device: 1 }, ...spells.map(({ name }) => ({ spell: name }))],
}

test.each(DISCIPLINES)(
  'however long a $title character casts, their sheet stays sound',
  ({ id, campaign }) => {
    const { outside } = campaign
    let casts = 0
    const sheets = fc.constantFrom(...Object.values(campaign.readyMade))
    fc.assert(
      fc.property(sheets, fc.infiniteStream(fc.noBias(fc.nat())), (start, chance) => {
        const roll = (sides) => (chance.next().value % sides) + 1
        const any = (options) => options[roll(options.length) - 1]
        const caster = { name: 'Maltas', sheet: campaign.sheet.parse(start) }
        for (let turn = 0; turn < 12; turn++) {
          const wish = outside.wish.parse(any(WISHES[id](caster.sheet)))
          const { spell, rulings, refusal } = declareSpell(outside, caster, wish, 'Anything')
          if (refusal) continue
          const cast = castSpell(outside, { caster, patient: caster }, spell, any(rulings), {
            roll,
            inTown: false,
          })
          expect(outside.tellSpell(spell) + outside.tell(cast.facts, 'Maltas')).not.toMatch(
            /undefined|null|NaN|false/,
          )
          caster.sheet = campaign.sheet.parse(cast.sheets.get(caster))
          casts++
        }
      }),
      { seed: 20, numRuns: 20 },
    )
    expect(casts).toBeGreaterThan(20)
  },
)
