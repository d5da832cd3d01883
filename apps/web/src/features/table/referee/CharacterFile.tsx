import { pathOf } from '@wandplay/client'
import { MAX_CHARACTER_FILE_BYTES, type Table } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import { useRef, useState } from 'react'
import { server } from '../../../data/server.ts'
import { useAct } from '../../../data/useAct.ts'
import { showTable } from '../../../data/useTable.ts'
import { Button } from '../../../ui/Button.tsx'
import { DownloadLink } from '../../../ui/DownloadLink.tsx'

import { Failure } from '../../../ui/Failure.tsx'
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

export function CharacterFile({ table }: { table: Table }) {
  const picker = useRef<HTMLInputElement>(null)
  const [added, setAdded] = useState<number | null>(null)
  const { act, busy, failure } = useAct()

  async function read(file: File) {
    setAdded(null)
    const body = { file: await textOf(file) }
    const after = await server.call('POST /api/tables/:id/characters', {
      params: { id: table.id },
      body,
    })
    setAdded(after.characters.length - table.characters.length)
    await showTable(after)
  }

  return (
    <>
      <div className={styles.spread}>
        <DownloadLink
          className="button small"
          href={pathOf('GET /api/tables/:id/characters', { params: { id: table.id } })}
        >
          Export characters
        </DownloadLink>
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
        {added !== null && `${counted(added, 'character')} imported.`}
      </p>
    </>
  )
}
