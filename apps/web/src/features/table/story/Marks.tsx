import type { StoryEntry } from '@wandplay/protocol'
import type { Face } from '@wandplay/rules'
import { usePlayer } from '../../../data/identity.ts'
import { Die, FudgeDie } from '../../../scene/Die.tsx'
import styles from './Entry.module.css'
import { Glyph } from './Glyph.tsx'

/** Who alone can read an entry, if not everyone can. */
export function Privacy({ entry: { private: secret, reader } }: { entry: StoryEntry }) {
  const own = reader?.id === usePlayer()?.id
  if (!secret) return null
  return (
    <small className={styles.privacy}>
      <Glyph of="eye" />{' '}
      {!reader ? (
        'Only you'
      ) : own ? (
        'You and the game master'
      ) : (
        <>
          You and <bdi>{reader.name}</bdi>
        </>
      )}
    </small>
  )
}

/** Dice as they fell. */
export const Faces = ({ faces }: { faces: readonly Face[] }) =>
  faces.length > 0 && (
    <span className={styles.faces}>
      {faces.map(({ sides, value, dropped }, place) => {
        const Fate = dropped ? 'del' : 'span'
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a die is known only by its place
          <Fate key={place}>
            {sides === 'F' ? <FudgeDie value={value} /> : <Die sides={sides} value={value} />}
          </Fate>
        )
      })}
    </span>
  )
