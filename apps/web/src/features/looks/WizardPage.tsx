import type { Player } from '@wandplay/protocol'
import { type Look, lookOf } from '@wandplay/rules/look'
import { useState } from 'react'
import { ensurePlayer, useMe } from '../../data/identity.ts'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { refresh } from '../../data/useCall.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { DeadEnd, Loading } from '../../ui/Placeholder.tsx'
import { LookEditor } from './LookEditor.tsx'
import styles from './WizardPage.module.css'

function Wardrobe({ player }: { player: Player | null }) {
  const [stranger] = useState({ id: `${Math.random()}` })
  const [draft, setDraft] = useState<Look>()
  const [saved, setSaved] = useState<Look>()
  const { act, busy, failure } = useAct()
  const look = draft ?? lookOf(player ?? stranger)

  async function save() {
    // A stranger becomes a guest, whose id would give them another look meanwhile.
    setDraft(look)
    await ensurePlayer()
    await server.call('PUT /api/me/look', { body: look })
    await refresh('GET /api/me')
    setSaved(look)
  }

  const state = draft === saved ? 'Saved. Everyone sees it now.' : 'Not saved yet.'
  return (
    <div className={styles.page}>
      <header className="masthead">
        <PageTitle title="Your wizard" />
      </header>
      <LookEditor look={look} ornaments={player?.ornaments} onChange={setDraft} />
      <footer className={styles.bar}>
        <Failure message={failure} />
        <p role="status">
          {draft ? state : 'A rank adds a medal, and a season’s trophy a laurel.'}
        </p>
        <Button look="primary" off={busy} onClick={() => act(save)}>
          Save look
        </Button>
      </footer>
    </div>
  )
}

export default function WizardPage() {
  const { data, error } = useMe()
  if (data) return <Wardrobe player={data.player} />
  return error ? (
    <DeadEnd title="Your wizard cannot be shown" message={error.message} />
  ) : (
    <Loading />
  )
}
