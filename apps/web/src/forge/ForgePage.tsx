import { MAX_CARRIED } from '@wandplay/rules/incantation'
import clsx from 'clsx'
import { Link } from 'wouter'
import { Failure } from '../app/Failure.tsx'
import { Loading } from '../app/Interlude.tsx'
import { PageTitle } from '../app/PageTitle.tsx'
import { Unavailable } from '../app/Unavailable.tsx'
import { KitPicker } from '../disciplines/incantation/kit/KitPicker.tsx'
import { useHosting } from '../home/useHosting.ts'
import { CraftForm } from './CraftForm.tsx'
import styles from './Forge.module.css'
import { Hero } from './Hero.tsx'
import { Smithy } from './Smithy.tsx'
import { TradeTale } from './Tale.tsx'
import { useForge } from './useForge.ts'
import { Wands } from './Wands.tsx'

function Departure() {
  const { host, busy, failure } = useHosting()
  return (
    <section className={clsx('panel', styles.stack)}>
      <KitPicker />
      <div className={styles.ways}>
        <button
          type="button"
          className="button primary"
          aria-disabled={busy}
          onClick={() => host({ discipline: 'incantation', opponent: 'npc' })}
        >
          Fight a practice duel
        </button>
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
              <TradeTale trade={news} taker={false} />
            </div>
          )}
          <Wands wands={wands} />
        </section>
        <Departure />
      </div>
    </div>
  )
}
