import { useState } from 'react'
import type { MovesProps } from './screen.ts'

/** A move being put together. It belongs to one seat and one round, and then is `blank` again. */
export function useDraft<Draft>({ view, seat }: Pick<MovesProps, 'view' | 'seat'>, blank: Draft) {
  const turn = `${view.id}.${view.round}.${seat}`
  const [kept, keep] = useState<{ turn: string; draft: Draft } | null>(null)
  const draft = kept?.turn === turn ? kept.draft : blank
  return [draft, (next: Draft) => keep({ turn, draft: next })] as const
}
