import { WandplayError } from '@wandplay/client'
import {
  type EntryOf,
  MAX_TITLE_LENGTH,
  MAX_WRITING_LENGTH,
  type StoryEntry,
  type Table,
  WRITINGS,
  type Writing,
} from '@wandplay/protocol'
import { useState } from 'react'
import { server } from '../../../data/server.ts'
import { useKeyed } from '../../../data/useKeyed.ts'
import { Field, Select } from '../../../ui/Field.tsx'
import { FormDialog } from '../../../ui/FormDialog.tsx'
import { Segmented } from '../../../ui/Segmented.tsx'
import styles from './Entry.module.css'
import { showStory } from './showStory.ts'

export const WRITING_TITLES = { recap: 'Recap', handout: 'Handout', note: 'Private note' }

/** What is typed outlasts a slip of the finger and a reload, until it is stored or the tab closes. */
function useDraft(place: string, start: Writing) {
  const [draft, setDraft] = useState((): Writing => {
    try {
      return JSON.parse(sessionStorage.getItem(place) ?? '')
    } catch {
      return start
    }
  })
  function keep(next: Writing | null) {
    if (next) setDraft(next)
    try {
      if (next) sessionStorage.setItem(place, JSON.stringify(next))
      else sessionStorage.removeItem(place)
    } catch {}
  }
  return [draft, keep] as const
}

interface WritingFormProps {
  table: Table
  /** The one to rewrite. */
  entry?: EntryOf<Writing['kind']>
  onClose(written?: StoryEntry): void
}

export function WritingForm({ table, entry, onClose }: WritingFormProps) {
  const keyed = useKeyed()
  const [draft, keep] = useDraft(`writing/${table.id}/${entry?.id ?? 'new'}`, {
    kind: entry?.kind ?? 'recap',
    title: entry?.title ?? '',
    text: entry?.text ?? '',
    to: entry?.reader?.id ?? null,
    base: entry?.text,
  })
  const change = (part: Partial<Writing>) => keep({ ...draft, ...part })
  const { kind, text, to } = draft
  const readers = new Map(
    [entry?.reader ?? [], table.members].flat().map(({ id, name }) => [id, name]),
  )
  const partOf = (id: string) =>
    table.characters.flatMap(({ name, player }) => (player?.id === id ? name : [])).join(', ')
  // A reader who has left must not fall back to everyone unseen.
  if (to && !readers.has(to)) readers.set(to, 'Someone who has left')
  const over = text.length - MAX_WRITING_LENGTH

  function explain(error: unknown): never {
    if (!(error instanceof WandplayError && error.code === 'story.changed')) throw error
    change({ base: entry?.text })
    throw new Error(
      `${error.message} What you typed is kept, so you can close this and compare. Send it again to put yours in its place.`,
    )
  }

  async function send() {
    const { id } = table
    const title = draft.title?.trim() || undefined
    const writing = { kind, title, text, to: kind === 'note' ? null : to }
    const written = await (entry
      ? server
          .call('PUT /api/tables/:id/story/:entry', {
            params: { id, entry: entry.id },
            body: { ...writing, base: draft.base },
          })
          .catch(explain)
      : keyed(writing, (body) =>
          server.call('POST /api/tables/:id/write', { params: { id }, body }),
        ))
    keep(null)
    return showStory(written)
  }

  return (
    <FormDialog
      title={entry ? 'Rewrite it' : 'Write in the journal'}
      verb={kind === 'note' ? 'Keep it' : `Show ${to ? readers.get(to) : 'everyone'}`}
      cancel="Close"
      objection={over > 0 ? `It is ${over} characters too long.` : null}
      className={styles.form}
      onSubmit={send}
      onClose={onClose}
    >
      <Segmented label="Kind" options={WRITINGS} value={kind} onChange={(kind) => change({ kind })}>
        {(each) => WRITING_TITLES[each]}
      </Segmented>
      {kind !== 'note' && (
        <Select
          label="For"
          options={['', ...readers.keys()]}
          titleOf={(id) =>
            id
              ? `Only ${readers.get(id)}${partOf(id) && ` (${partOf(id)})`}`
              : 'Everyone at the table'
          }
          value={to ?? ''}
          onChange={({ target }) => change({ to: target.value || null })}
        />
      )}
      <Field
        label="Title (optional)"
        value={draft.title}
        maxLength={MAX_TITLE_LENGTH}
        autoComplete="off"
        onChange={({ target }) => change({ title: target.value })}
      />
      <label className="field">
        <span>Text</span>
        <textarea
          required
          rows={6}
          value={text}
          onChange={({ target }) => change({ text: target.value })}
        />
      </label>
    </FormDialog>
  )
}
