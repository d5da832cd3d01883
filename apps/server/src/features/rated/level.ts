import { isDeepStrictEqual } from 'node:util'
import { describeIssue } from '@wandplay/rules'
import type { Terms } from '../../core/matches/charter.ts'
import { invalid } from '../../platform/runtime/refusal.ts'
import type { Settings } from '../../platform/runtime/settings.ts'

/** What says nothing of a duelist's strength. */
const LABELS = ['name', 'side']

/** Refuses all but the discipline's own two duelists. Its optional rules bind both alike, and may be used. */
export function assertLevel(
  { discipline, setup, perks }: Pick<Terms, 'discipline' | 'setup' | 'perks'>,
  { WANDPLAY_RATED_PERKS }: Settings,
) {
  if (discipline.sides(setup).join() !== '0,1') {
    throw invalid('duelists: a rated duel has two seats, one on each side')
  }
  if (perks && !WANDPLAY_RATED_PERKS) {
    throw invalid('perks: must be off in a rated duel, which is level')
  }
  // These go without saying. With perks on, a Basic rank would take an earned one away.
  const unsaid = { damage: 0, veiled: false, ...(!perks && { rank: 'basic' }) }
  for (const [seat, own] of discipline.setup.parse({}).duelists.entries()) {
    const usual: Record<string, unknown> = { ...unsaid, ...own }
    for (const [field, value] of Object.entries(setup.duelists[seat] ?? {})) {
      const level = usual[field]
      if (LABELS.includes(field) || value === undefined || isDeepStrictEqual(value, level)) continue
      const should = ['number', 'string'].includes(typeof level) ? level : 'left as it is'
      const message = `must be ${should} in a rated duel, which is level`
      throw invalid(describeIssue({ path: ['duelists', seat, field], message }))
    }
  }
}
