import { MAX_LINE_LENGTH, type Problem } from '@wandplay/protocol'
import { useReducer, useState } from 'react'
import { Link, useLocation } from 'wouter'
import { usePlayer } from '../../data/identity.ts'
import { entrancePath } from '../../data/paths.ts'
import { server } from '../../data/server.ts'
import { useKeyed } from '../../data/useKeyed.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { submitting } from '../../ui/forms.ts'
import styles from './Chat.module.css'
import type { ChatState } from './useChat.ts'

/** They outlive a page, since a rematch or a series' next duel may begin in mid-sentence. */
const drafts = new Map<string, string>()

/** Why the viewer cannot read or write, and the way in if there is one. */
function Barred({ problem, reads }: { problem: Problem; reads: boolean }) {
  const [path] = useLocation()
  if (problem.code !== 'account.required') return <p className={styles.note}>{problem.message}</p>
  return (
    <p className={styles.note}>
      <Link href={entrancePath('signin', path)}>Sign in or sign up</Link>{' '}
      {reads ? 'to join in.' : 'to hear the gallery while a result is at stake.'}
    </p>
  )
}

interface ComposerProps {
  chat: ChatState
  hint?: string
  /** Carries out a line that is a command, and gives nothing for one that is to be said. */
  obey?(text: string): Promise<unknown> | undefined
}

/** Where a line is written. One that fails comes back, and is stored once however often it is sent. */
export function Composer({ chat, hint = 'Say something', obey }: ComposerProps) {
  const { room, thread, cannotRead, cannotWrite, askAgain } = chat
  const desk = `${usePlayer()?.id} ${thread}`
  const [, redraw] = useReducer((count) => count + 1, 0)
  const [sending, setSending] = useState(0)
  const [failure, setFailure] = useState<string | null>(null)
  const keyed = useKeyed()
  const draft = drafts.get(desk) ?? ''
  function write(text: string) {
    drafts.set(desk, text)
    redraw()
  }

  async function say() {
    const text = draft.trim()
    if (!text) return
    write('')
    setFailure(null)
    setSending((count) => count + 1)
    try {
      await (obey?.(text) ?? keyed({ text }, (line) => server.send('say', { room, ...line })))
    } catch (error) {
      write(`${text} ${drafts.get(desk)}`.trim())
      setFailure((error as Error).message)
      askAgain()
    } finally {
      setSending((count) => count - 1)
    }
  }

  if (cannotWrite) return <Barred problem={cannotWrite} reads={!cannotRead} />
  return (
    <form className={styles.composer} onSubmit={submitting(say)}>
      <input
        aria-label={hint}
        placeholder={hint}
        value={draft}
        maxLength={MAX_LINE_LENGTH}
        autoComplete="off"
        enterKeyHint="send"
        onChange={({ target }) => write(target.value)}
      />
      <Button type="submit">Say</Button>
      {sending > 0 && <small className={styles.sending}>Sending…</small>}
      <Failure message={failure} />
    </form>
  )
}
