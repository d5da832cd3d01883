import { pathOf, WandplayError } from '@wandplay/client'
import { MAX_CHARACTER_FILE_BYTES, type Table } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import { useRef, useState } from 'react'
import { server } from '../../../data/server.ts'
import { useAct } from '../../../data/useAct.ts'
import { showTable } from '../../../data/useTable.ts'
import { Button } from '../../../ui/Button.tsx'
import { DownloadLink } from '../../../ui/DownloadLink.tsx'

import { Failure } from '../../../ui/Failure.tsx'
import { FormDialog } from '../../../ui/FormDialog.tsx'
import { Toggle } from '../../../ui/Toggle.tsx'
import styles from './Referee.module.css'

async function textOf(file: File) {
  if (file.size > MAX_CHARACTER_FILE_BYTES) {
    throw new Error(`A character file can hold ${MAX_CHARACTER_FILE_BYTES / 2 ** 20} MiB.`)
  }
  const bytes = await file.arrayBuffer()
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Error('This is not UTF-8 text. Save it with the UTF-8 encoding.')
  }
}

/** Downloads every character, or one. */
export const ExportLink = ({ table, character }: { table: Table; character?: string }) => (
  <DownloadLink
    className={character ? 'button quiet small' : 'button small'}
    href={pathOf('GET /api/tables/:id/characters', {
      params: { id: table.id },
      query: { character },
    })}
  >
    {character ? 'Export' : 'Export characters'}
  </DownloadLink>
)

export function CharacterFile({ table }: { table: Table }) {
  const picker = useRef<HTMLInputElement>(null)
  const [told, setTold] = useState('')
  const [clash, setClash] = useState<{ file: string; message: string } | null>(null)
  const { act, busy, failure } = useAct()

  async function send(file: string, namesakes: 'add' | 'skip' | 'refuse') {
    const after = await server.call('POST /api/tables/:id/characters', {
      params: { id: table.id },
      body: { file, namesakes },
    })
    const added = counted(after.characters.length - table.characters.length, 'character')
    const [remark] = after.notes
    setTold(`${added} imported. ${remark && remark.id !== table.notes[0]?.id ? remark.text : ''}`)
    await showTable(after)
  }

  async function read(chosen: File) {
    setTold('')
    const file = await textOf(chosen)
    await send(file, 'refuse').catch((error) => {
      if (!(error instanceof WandplayError && error.code === 'character.namesake')) throw error
      setClash({ file, message: error.message })
    })
  }

  return (
    <>
      <div className={styles.spread}>
        <ExportLink table={table} />
        <Button off={busy} onClick={() => picker.current?.click()}>
          Import…
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0]
            // Or choosing the same file again, once mended, would go unnoticed.
            target.value = ''
            if (file) act(() => read(file))
          }}
        />
      </div>
      <Failure message={failure && `Nothing was imported. ${failure}`} />
      <p className={styles.told} role="status">
        {told}
      </p>
      {clash && (
        <FormDialog
          title="Some are here already"
          verb="Import"
          onSubmit={(typed) => send(clash.file, typed('again') ? 'add' : 'skip')}
          onClose={() => setClash(null)}
        >
          <p>{clash.message} They stay as they are, and the file’s others are added.</p>
          <Toggle
            name="again"
            title="Add these again too"
            hint="Each becomes a second character of the same name."
          />
        </FormDialog>
      )}
    </>
  )
}
