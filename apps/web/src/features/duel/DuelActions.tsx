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
            {/* A comic mask. */}
            <path d="M3.5 3Q10 5.5 16.5 3V10Q16.5 18 10 18Q3.5 18 3.5 10Z" />
            <path d="M6.3 8.7Q7.3 7.4 8.3 8.7M11.7 8.7Q12.7 7.4 13.7 8.7M6.8 12Q10 16 13.2 12" />
            {muted && <path d="M2 18 18 2" />}
          </svg>
        </Button>
        {resigns && <Resign match={match} view={view} />}
      </div>
      <Failure message={failure} />
    </div>
  )
}
