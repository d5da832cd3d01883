import { Link } from 'wouter'
import { navigate, useSearch } from 'wouter/use-browser-location'
import { usePlayer } from '../../data/identity.ts'
import { useMembers } from '../../data/useMembers.ts'
import type { Listing } from '../../match/screen.ts'
import { WithPortrait } from '../../scene/Portrait.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { OnlineMark } from '../../ui/OnlineMark.tsx'
import { Pager, pageIn } from '../../ui/Pager.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import { counted } from '../../ui/Tally.tsx'
import { useSettled } from '../../ui/useSettled.ts'
import { challengePath } from './challengePath.ts'
import styles from './members.module.css'

const hrefOf = (fields: Record<string, string>) => `/members?${new URLSearchParams(fields)}`

export default function MembersPage({ listing }: { listing: Listing }) {
  const me = usePlayer()
  const params = new URLSearchParams(useSearch())
  const [typed, page] = [params.get('search') ?? '', pageIn(params)]
  const search = useSettled(typed.trim())
  const { data, error, isLoading } = useMembers(search, page)
  return (
    <div className={styles.page}>
      <header className="masthead">
        <p className="eyebrow">Who is here</p>
        <PageTitle title="Members" />
      </header>
      <section className="parchment" aria-busy={isLoading}>
        <search>
          <input
            type="search"
            aria-label="Find a member"
            placeholder="Any part of a name"
            maxLength={64}
            value={typed}
            onChange={({ target }) => navigate(hrefOf({ search: target.value }), { replace: true })}
          />
        </search>
        <Failure message={error?.message} />
        {!data && !error && <Loading>Calling the roll…</Loading>}
        {data && (
          <p className={styles.count} role="status">
            {data.total > 0
              ? `${counted(data.total, 'member')}, ${data.online || 'none'} online`
              : search
                ? 'No member has such a name.'
                : 'Nobody has signed up yet.'}
          </p>
        )}
        <ul className={styles.list} hidden={!data?.members.length}>
          {data?.members.map(({ player, online }) => (
            <li key={player.id}>
              <OnlineMark online={online} />
              <WithPortrait of={player}>
                <PlayerLink player={player} />
              </WithPortrait>
              {player.id === me?.id ? (
                <i className="soft">You</i>
              ) : (
                <Link
                  href={challengePath(player.name, listing.id)}
                  className={online ? 'button small primary' : 'button small'}
                  aria-label={`Challenge ${player.name}`}
                >
                  Challenge
                </Link>
              )}
            </li>
          ))}
        </ul>
        <Pager
          label="Pages of members"
          page={page}
          more={data?.more ?? false}
          hrefOf={(to) => hrefOf({ search, page: `${to}` })}
          onTurn={() => scrollTo(0, 0)}
        />
      </section>
    </div>
  )
}
