import type { Review } from '@wandplay/protocol'
import { PageTitle } from '../app/PageTitle.tsx'
import { screen } from '../disciplines/wizardly/account/screen.ts'
import type { DuelView } from '../disciplines/wizardly/view.ts'
import { billing, namesOf } from '../match/seats.ts'
import { cutShort } from '../replay/cutShort.ts'
import { Transport } from '../replay/Transport.tsx'
import { useReel } from '../replay/useReel.ts'
import { Graph } from './Graph.tsx'
import { Help } from './Help.tsx'
import { Ledger } from './Ledger.tsx'
import { RoundNotes } from './RoundNotes.tsx'
import type { Reading } from './reading.ts'
import styles from './Study.module.css'
import { Verdict } from './Verdict.tsx'

/** A finished duel beside its review. The graph, the scene and the notes show the same round. */
export function Study({ view, review }: { view: DuelView; review: Review }) {
  const names = namesOf(view)
  const reel = useReel({ screen, view, names })
  const reading: Reading = { view, review, names, seats: view.seat === 1 ? [1, 0] : [0, 1] }
  return (
    <div className={styles.study}>
      <PageTitle title={`Review: ${billing(view)}`} className="visually-hidden" />
      <Verdict {...reading} onGoTo={reel.goTo} />
      <div className={styles.floor}>
        <screen.Arena view={cutShort(view, reel.shown)} names={names} emote={null} />
        {reel.length > 0 && <Transport reel={reel} track={<Graph {...reading} reel={reel} />} />}
      </div>
      <RoundNotes {...reading} shown={reel.shown} />
      <Ledger {...reading} />
      <Help {...reading} />
    </div>
  )
}
