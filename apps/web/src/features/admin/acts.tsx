import { DIPLOMAS, RANK_TITLES, RANKS } from '@wandplay/rules'
import { useState } from 'react'
import { server } from '../../data/server.ts'
import { Field, Select } from '../../ui/Field.tsx'
import type { Typed } from '../../ui/forms.ts'
import { NameField } from '../../ui/NameField.tsx'
import { Segmented } from '../../ui/Segmented.tsx'
import { ActForm } from './ActForm.tsx'

interface ActProps {
  /** From the address. */
  prefill: string
  onDone(): void
}

const DEGREES = RANKS.filter((rank) => rank !== 'basic')

export const BAN_DOES = 'They are signed out, leave the ladder and resign any duel under way.'

const VERBS = { Diploma: 'Set the diploma', Rename: 'Rename', Ban: 'Ban', Unban: 'Lift the ban' }
type Action = keyof typeof VERBS

async function actOnAccount(action: Action, typed: Typed, reason: string) {
  const player = typed('player').trim()
  const params = { name: player }
  if (action === 'Diploma') {
    const rank = DEGREES.find((degree) => degree === typed('rank')) ?? null
    await server.call('POST /api/admin/players/:name/diploma', { params, body: { rank, reason } })
    return rank ? `${player} holds the ${DIPLOMAS[rank]} diploma.` : `${player} has no diploma.`
  }
  if (action === 'Rename') {
    const body = { name: typed('name'), reason }
    await server.call('POST /api/admin/players/:name/name', { params, body })
    return `${player} is now ${typed('name').trim()}.`
  }
  const banned = action === 'Ban'
  await server.call('POST /api/admin/players/:name/ban', { params, body: { banned, reason } })
  return `${player} is ${banned ? 'banned' : 'no longer banned'}.`
}

export function AccountAct({ prefill, onDone }: ActProps) {
  const [action, setAction] = useState<Action>('Diploma')
  return (
    <ActForm
      title="An account"
      verb={VERBS[action]}
      told={action === 'Rename' || action === 'Ban'}
      perform={(typed, reason) => actOnAccount(action, typed, reason)}
      onDone={onDone}
    >
      <NameField
        label="Player"
        name="player"
        defaultValue={prefill}
        autoComplete="off"
        required
        pattern=".*\S.*"
      />
      <Segmented
        label="Act"
        options={Object.keys(VERBS) as Action[]}
        value={action}
        onChange={setAction}
      />
      {action === 'Diploma' && (
        <Select
          label="Degree"
          name="rank"
          options={[...DEGREES, '']}
          titleOf={(rank) =>
            rank ? `${DIPLOMAS[rank]} (ranks as ${RANK_TITLES[rank]})` : 'None: take it back'
          }
        />
      )}
      {action === 'Rename' && <NameField label="New name" autoComplete="off" required />}
      {action === 'Ban' && <p className="soft">{BAN_DOES}</p>}
    </ActForm>
  )
}

/** The id in a link to a duel, its replay or its record, or an id by itself. */
const matchIdIn = (text: string) =>
  /\/(?:duel|replay|matches)\/([\w-]+)/.exec(text)?.[1] ?? text.trim()

async function voidResult(typed: Typed, reason: string) {
  const params = { id: matchIdIn(typed('match')) }
  await server.call('POST /api/admin/matches/:id/void', { params, body: { reason } })
  return 'The result is void.'
}

export const VoidAct = ({ prefill, onDone }: ActProps) => (
  <ActForm title="A result" verb="Void the result" perform={voidResult} onDone={onDone}>
    <Field
      label="Duel"
      name="match"
      defaultValue={prefill}
      placeholder="Its link, its replay’s, or its id"
      autoComplete="off"
      required
      pattern=".*\S.*"
    />
    <p className="soft">
      Both players get back what the duel won or cost them. Its replay stays. This cannot be undone.
      A running season is recounted at once. One that is over waits for you to recount it, on its
      page.
    </p>
  </ActForm>
)
