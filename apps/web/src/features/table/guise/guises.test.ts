import { DISCIPLINES } from '@wandplay/rules'
import { expect, test } from 'vitest'
import { guiseFor } from './guises.ts'

test('ready-made sheets have figures that fit them', () => {
  const titles = DISCIPLINES.flatMap(({ campaign }) => Object.keys(campaign.readyMade))
  const figures = Object.fromEntries(titles.map((title) => [title, guiseFor(title, 'X').figure]))
  expect(figures).toMatchObject({
    Goblin: 'goblin',
    Orc: 'orc',
    'Brigand archer': 'thief',
    'Fire drake': 'dragon',
    'Water elemental': 'elemental',
    Elementalist: 'wizard',
  })
})
