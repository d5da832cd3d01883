import { pathOf } from '@wandplay/client'
import { DownloadLink } from '../../../ui/DownloadLink.tsx'

/** An encounter as Markdown. The game master's own copy tells what the players' does not. */
export function AccountLinks({ id, toReferee }: { id: string; toReferee: boolean }) {
  const pathTo = (copy: 'own' | 'players') =>
    pathOf('GET /api/matches/:id/account', { params: { id }, query: { copy } })
  return (
    <>
      <DownloadLink href={pathTo('players')}>Download as Markdown</DownloadLink>
      {toReferee && <DownloadLink href={pathTo('own')}>Download with your secrets</DownloadLink>}
    </>
  )
}
