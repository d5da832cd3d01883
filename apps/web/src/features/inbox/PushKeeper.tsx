import { noticePath } from '@wandplay/protocol'
import { useEffect } from 'react'
import { usePlayer } from '../../data/identity.ts'
import { server } from '../../data/server.ts'
import { registration, subscribe, subscription } from './push.ts'
import { useInbox } from './useInbox.ts'

/** A subscription follows a guest into an account, but is not left for whoever comes after signing out. */
async function follow(signedIn: boolean) {
  const held = await subscription()
  if (held) await (signedIn ? subscribe() : held.unsubscribe())
}

async function closeAllBut(paths: string[]) {
  for (const shown of (await (await registration())?.getNotifications()) ?? []) {
    if (!paths.includes(shown.tag)) shown.close()
  }
}

/** Keeps this browser's subscription and notifications in step with its player and their inbox. */
export default function PushKeeper() {
  const player = usePlayer()
  const id = player === null ? null : player?.id
  const inbox = useInbox().data

  // Both are tried again on the next visit.
  useEffect(() => {
    if (id === undefined) return
    const keep = () => void follow(id !== null).catch(() => {})
    keep()
    // A new sign-in, as after a change of password, has no subscription yet.
    server.socket.on('connect', keep)
    return () => void server.socket.off('connect', keep)
  }, [id])
  useEffect(() => {
    const unread = inbox?.notices.filter(({ read }) => !read)
    if (unread) closeAllBut(unread.map((line) => noticePath(line) ?? '/')).catch(() => {})
  }, [inbox])
  return null
}
