import { DISCIPLINES, disciplineById } from '@wandplay/rules'
import { expect, test } from 'vitest'
import { BOTS } from './index.ts'
import { spar } from './spar.ts'

const VERSIONS = DISCIPLINES.flatMap(({ id, version }) =>
  Array.from({ length: version }, (_, index) => [id, index + 1]),
)

test.each(VERSIONS)('the npc can finish a duel of %s under version %i', (id, version) => {
  const npc = BOTS.find((bot) => bot.discipline === id && bot.id === 'npc')
  const discipline = disciplineById(id, version)
  for (const seed of 'abc') {
    expect(spar({ discipline, strategies: [npc, npc], seed }).result).not.toBeNull()
  }
})
