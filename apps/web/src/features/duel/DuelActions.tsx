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
            <path d="M5 4H15Q17 4 17 6V11Q17 13 15 13H10L6 17V13H5Q3 13 3 11V6Q3 4 5 4Z" />
            {muted && <path d="M2 18 18 2" />}
          </svg>
        </Button>
        {resigns && <Resign match={match} view={view} />}
      </div>
      <Failure message={failure} />
    </div>
  )
}
