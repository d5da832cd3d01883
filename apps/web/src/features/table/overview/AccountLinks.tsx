import { pathOf } from '@wandplay/client'

/** An encounter as Markdown. The game master's own copy tells what the players' does not. */
export function AccountLinks({ id, toReferee }: { id: string; toReferee: boolean }) {
  const pathTo = (copy: 'own' | 'players') =>
    pathOf('GET /api/matches/:id/account', { params: { id }, query: { copy } })
  return (
    <>
      <a href={pathTo('players')} download>
        Account in Markdown
      </a>
      {toReferee && (
        <a href={pathTo('own')} download>
          Account with your secrets
        </a>
      )}
    </>
  )
}
