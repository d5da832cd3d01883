import type { ReactNode } from 'react'
import { Failure } from '../app/Failure.tsx'
import { useAct } from '../app/useAct.ts'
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
