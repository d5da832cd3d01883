import type { MouseEvent, ReactNode } from 'react'
import { server } from '../data/server.ts'
import { useAct } from '../data/useAct.ts'
import styles from './Failure.module.css'
import { Failure } from './Failure.tsx'

/** Long enough for a browser that first asks whether to save. */
const KEPT_MS = 60_000

interface DownloadLinkProps {
  href: string
  /** The file's name, if the server gives none. */
  name?: string
  className?: string
  children: ReactNode
}

/** A link to one of the server's files. Left to the browser, a refusal would pass without a word. */
export function DownloadLink({ href, name = '', className, children }: DownloadLinkProps) {
  const { act, busy, failure } = useAct()
  function save(event: MouseEvent) {
    event.preventDefault()
    act(async () => {
      const file = await server.download(href)
      const link = document.createElement('a')
      link.href = URL.createObjectURL(file)
      link.download = file.name || name
      link.click()
      setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS)
    })
  }
  return (
    <>
      <a href={href} download={name} className={className} aria-disabled={busy} onClick={save}>
        {children}
      </a>
      <Failure
        className={styles.underRow}
        message={failure && `Nothing was downloaded. ${failure}`}
      />
    </>
  )
}
