import type { ReactNode } from 'react'
import { useAct } from '../../data/useAct.ts'
import { Failure } from '../../ui/Failure.tsx'
import { seekRatedDuel } from './seek.ts'

interface SeekButtonProps {
  discipline: string
  className: string
  children: ReactNode
}

export function SeekButton({ discipline, className, children }: SeekButtonProps) {
  const { act, busy, failure } = useAct()
  return (
    <>
      <button
        type="button"
        className={className}
        aria-disabled={busy}
        onClick={() => act(() => seekRatedDuel(discipline))}
      >
        {children}
      </button>
      <Failure message={failure} />
    </>
  )
}
