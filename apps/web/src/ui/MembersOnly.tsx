import type { Player } from '@wandplay/protocol'
import type { ReactNode } from 'react'
import { Redirect } from 'wouter'
import { useMe } from '../data/identity.ts'
import { entrancePath } from '../data/paths.ts'
import { DeadEnd, Loading } from './Placeholder.tsx'

/** Shows a page to an account, and sends anyone else to sign in first. */
export function MembersOnly({ children }: { children(player: Player, admin: boolean): ReactNode }) {
  const { data: me, error } = useMe()
  if (!me)
    return error ? <DeadEnd title="The door is stuck" message={error.message} /> : <Loading />
  if (me.player?.kind === 'account') return children(me.player, me.admin)
  return <Redirect replace to={entrancePath('signin', location.pathname + location.search)} />
}
