import type { Member } from '@wandplay/protocol'
import { usePlayer } from '../../data/identity.ts'
import { useMembers } from '../../data/useMembers.ts'
import { Button } from '../../ui/Button.tsx'
import { NameField } from '../../ui/NameField.tsx'
import { OnlineMark } from '../../ui/OnlineMark.tsx'
import { BotMark } from '../../ui/PlayerLink.tsx'
import { useSettled } from '../../ui/useSettled.ts'
import styles from './members.module.css'

const SUGGESTED = 6

function whereabouts({ player, online }: Member) {
  if (online) return 'Online now.'
  return player.bot
    ? 'This bot is offline, and cannot answer until it is back.'
    : 'They may not be online. The challenge waits for up to a week.'
}

/** Asks for an account's name, and suggests those that hold what has been typed. */
export function RivalField({ name, onChange }: { name: string; onChange(name: string): void }) {
  const me = usePlayer()
  const { data } = useMembers(useSettled(name.trim()))
  const others = data?.members.filter(({ player }) => player.id !== me?.id) ?? []
  const chosen = others.find(({ player }) => player.name === name.trim())
  const suggested = others.filter((member) => member !== chosen).slice(0, SUGGESTED)
  return (
    <>
      <NameField
        label="Their account’s name"
        name="invite"
        autoComplete="off"
        required
        value={name}
        onChange={({ target }) => onChange(target.value)}
      />
      <p className={styles.status} aria-live="polite">
        {chosen && whereabouts(chosen)}
      </p>
      <ul className={styles.suggestions} aria-label="Suggestions">
        {suggested.map(({ player, online }) => (
          <li key={player.id}>
            <Button onClick={() => onChange(player.name)}>
              <OnlineMark online={online} />
              <bdi>{player.name}</bdi>
              <BotMark of={player} />
            </Button>
          </li>
        ))}
      </ul>
    </>
  )
}
