import { noticePath } from '@wandplay/protocol'
import { useEffect, useState } from 'react'
import { useLocation } from 'wouter'
import { usePlayer } from '../../data/identity.ts'
import { lazyPart } from '../../ui/lazyPart.tsx'
import styles from './Bell.module.css'
import { markRead, useInbox } from './useInbox.ts'

const InboxSheet = lazyPart(() => import('./InboxSheet.tsx'))
const PushKeeper = lazyPart(() => import('./PushKeeper.tsx'))

export function Bell() {
  const player = usePlayer()
  const [path] = useLocation()
  const [open, setOpen] = useState(false)
  const { data } = useInbox(1, true)

  const here = data?.notices.find((line) => !line.read && noticePath(line) === path)
  useEffect(() => {
    if (!here) return
    const read = () => document.hidden || markRead(here)
    read()
    document.addEventListener('visibilitychange', read)
    return () => document.removeEventListener('visibilitychange', read)
  }, [here])

  const unread = (data?.unread ?? 0) - (here ? 1 : 0)
  return (
    <>
      {player && (
        <button
          type="button"
          className={styles.bell}
          aria-label={unread ? `Inbox: ${unread} unread` : 'Inbox'}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d="M3 15C6 12 3 4 10 4S14 12 17 15ZM10 4V2M8 17Q10 19 12 17" />
          </svg>
          {unread > 0 && <b>{unread}</b>}
        </button>
      )}
      {player && open && <InboxSheet onClose={() => setOpen(false)} />}
      {window.Notification?.permission === 'granted' && <PushKeeper />}
    </>
  )
}
