import type { FollowedMatch } from '@wandplay/client'
import { EMOTES, type View } from '@wandplay/protocol'
import { useAct } from '../../data/useAct.ts'
import { isCrowd, isOut } from '../../match/seats.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import styles from './DuelActions.module.css'
import { Resign } from './Resign.tsx'

interface DuelActionsProps {
  match: FollowedMatch
  view: View
  muted: boolean
  onMute(): void
}

/** What can be done in a duel besides moving. */
export function DuelActions({ match, view, muted, onMute }: DuelActionsProps) {
  const { act, failure } = useAct()
  const seated = view.seat !== null
  // One of two who wants no more of a waiting duel calls it off, and need not lose it.
  const resigns = seated && !isOut(view) && (!view.waiting || isCrowd(view))
  return (
    <div>
      <div className={styles.row}>
        {seated ? (
          <fieldset className={styles.emotes} aria-label="Tease your opponent" disabled={muted}>
            <i aria-hidden="true">Tease</i>
            {EMOTES.map((emote) => (
              <Button
                key={emote}
                look="quiet small"
                className={styles.emote}
                aria-label={`Send a harmless ${emote}`}
                title={`Send a harmless ${emote}`}
                onClick={() => act(() => match.emote(emote))}
              >
                {emote}
              </Button>
            ))}
          </fieldset>
        ) : (
          <p className={styles.watching}>You are watching from the gallery.</p>
        )}
        <Button
          look="quiet small"
          className={styles.mute}
          aria-label="Mute emotes"
          title={muted ? 'Emotes are muted' : 'Mute emotes'}
          aria-pressed={muted}
          onClick={onMute}
        >
          <svg viewBox="0 0 20 20" aria-hidden="true">
            {/* A jester's cap. */}
            <path d="M5.5 14Q5.5 9.5 2.5 9.5Q5.5 6.5 8 10Q8 6.5 10 4Q12 6.5 12 10Q14.5 6.5 17.5 9.5Q14.5 9.5 14.5 14ZM5.5 14V16.5H14.5V14" />
            <path d="M2 11.7v0M10 2.3v0M18 11.7v0" strokeWidth="2.4" />
            {muted && <path d="M2 18 18 2" />}
          </svg>
        </Button>
        {resigns && <Resign match={match} view={view} />}
      </div>
      <Failure message={failure} />
    </div>
  )
}
