import type { Character, Table } from '@wandplay/protocol'
import { useState } from 'react'
import { Button } from '../../../ui/Button.tsx'
import { lazyPart } from '../../../ui/lazyPart.tsx'

const GuiseEditor = lazyPart(() => import('./GuiseEditor.tsx'))

/** The way into a character's look, for the game master and for their player. */
export function Dress(props: { table: Table; character: Character }) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button look="quiet small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Look
      </Button>
      {open && <GuiseEditor {...props} onClose={() => setOpen(false)} />}
    </>
  )
}
