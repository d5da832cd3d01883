import { MAX_API_TOKENS, MAX_TOKEN_NAME_LENGTH, type NewApiToken } from '@wandplay/protocol'
import { useState } from 'react'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { useCall } from '../../data/useCall.ts'
import { Button } from '../../ui/Button.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { CopyButton } from '../../ui/CopyButton.tsx'
import { dayOf } from '../../ui/dates.ts'
import { Failure } from '../../ui/Failure.tsx'
import { submitting } from '../../ui/forms.ts'
import styles from './Tokens.module.css'

function Fresh({ token }: NewApiToken) {
  return (
    <div className={styles.fresh}>
      <p role="status">
        <strong>Copy it now.</strong> It is shown only once.
      </p>
      <code translate="no">{token}</code>
      <CopyButton text={token} look="primary small" />
    </div>
  )
}

export function Tokens() {
  const { data, error, mutate } = useCall('GET /api/me/tokens', {})
  const { act, busy, failure } = useAct()
  const [fresh, setFresh] = useState<NewApiToken | null>(null)

  const make = submitting((typed) =>
    act(async () => {
      const made = await server.call('POST /api/me/tokens', { body: { name: typed('label') } })
      setFresh(made)
      // Listed without waiting for the server, so that a failed fetch cannot hide it.
      await mutate({ tokens: [...(data?.tokens ?? []), made] })
    }),
  )

  return (
    <section aria-labelledby="tokens">
      <h3 id="tokens">API tokens</h3>
      <p className="soft">
        A token lets a program play as you. It cannot change your account. You can have{' '}
        {MAX_API_TOKENS}.
      </p>
      <form className={styles.make} onSubmit={make}>
        <input
          key={fresh?.id}
          name="label"
          type="text"
          aria-label="Name of the new token"
          placeholder="What is it for?"
          autoComplete="off"
          maxLength={MAX_TOKEN_NAME_LENGTH}
          required
        />
        <Button type="submit" look="" off={busy}>
          Make token
        </Button>
      </form>
      <Failure message={failure ?? error?.message} />
      {!data && !error && <p className="soft">Looking for your tokens…</p>}
      {data?.tokens.length === 0 && <i className="soft">You have no tokens.</i>}
      <ul className={styles.list}>
        {data?.tokens.toReversed().map((token) => (
          <li key={token.id}>
            <p>
              <bdi>{token.name}</bdi> <small className="soft">Made {dayOf(token.createdAt)}</small>
            </p>
            <Confirm
              verb="Revoke"
              look="small"
              label={`Revoke ${token.name}`}
              question="Revoke this token?"
              no="Keep it"
              yes="Revoke for good"
              onConfirm={() =>
                server.call('DELETE /api/me/tokens/:id', { params: { id: token.id } })
              }
              onClose={mutate}
            >
              Any program that uses “<bdi>{token.name}</bdi>” is cut off at once, even in the middle
              of a duel.
            </Confirm>
            {token.id === fresh?.id && <Fresh {...fresh} />}
          </li>
        ))}
      </ul>
    </section>
  )
}
