import { MAX_CARRIED } from '@wandplay/rules/incantation'
import clsx from 'clsx'
import { Link } from 'wouter'
import { useForge } from '../../data/useForge.ts'
import { useHosting } from '../../data/useHosting.ts'
import { KitPicker } from '../../disciplines/incantation/kit/KitPicker.tsx'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { Unavailable } from '../../ui/Unavailable.tsx'
import { CraftForm } from './CraftForm.tsx'
import styles from './Forge.module.css'
import { Hero } from './Hero.tsx'
import { TradeOutcome } from './Outcome.tsx'
import { Smithy } from './Smithy.tsx'
import { Wands } from './Wands.tsx'

function KitAndDuel() {
  const { host, busy, failure } = useHosting()
  return (
    <section className={clsx('panel', styles.stack)}>
      <KitPicker />
      <div className={styles.ways}>
        <Button
          look="primary"
          off={busy}
          onClick={() => host({ discipline: 'incantation', opponent: 'npc' })}
        >
          Fight a practice duel
        </Button>
        <Link href="/new/incantation" className="button">
          Challenge a friend
        </Link>
      </div>
      <Failure message={failure} />
    </section>
  )
}

export default function ForgePage() {
  const { data: forge, error, mutate } = useForge()
  if (!forge && error) return <Unavailable title="The forge is cold" error={error} retry={mutate} />
  if (!forge) return <Loading>Working the bellows…</Loading>
  const { hero, wands, news } = forge

  return (
    <div className={styles.page}>
      <header className={styles.front}>
        <div className={styles.sign}>
          <p className="eyebrow">Wand Incantations</p>
          <PageTitle title="The forge" />
          <Hero hero={hero} />
        </div>
        <div className={styles.picture}>
          <Smithy />
        </div>
      </header>
      <CraftForm hero={hero} />
      <div className={styles.column}>
        <section className={clsx('panel', styles.stack)}>
          <header className={styles.figures}>
            <h2>Your wands</h2>
            <span className={styles.small}>
              {wands.length} of {MAX_CARRIED}
            </span>
          </header>
          {news && (
            <div className="notice" role="status">
              <TradeOutcome trade={news} taker={false} />
            </div>
          )}
          <Wands wands={wands} />
        </section>
        <KitAndDuel />
      </div>
    </div>
  )
}
