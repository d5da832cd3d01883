import { CLOCK_NAMES, CLOCKS, type ClockName } from '@wandplay/protocol'
import clsx from 'clsx'
import { type SubmitEvent, use, useState } from 'react'
import { Failure } from '../app/Failure.tsx'
import { PageTitle } from '../app/PageTitle.tsx'
import { Toggle } from '../app/Toggle.tsx'
import type { Listing } from '../disciplines/screen.ts'
import styles from './TermsPage.module.css'
import { useHosting } from './useHosting.ts'

const CLOCK_TITLES: Record<ClockName, string> = {
  quick: 'Quick',
  standard: 'Standard',
  none: 'None',
}

export default function TermsPage({ listing }: { listing: Listing }) {
  const { Fields, read } = use(listing.setup())
  const { practice } = listing
  const [againstBot, setAgainstBot] = useState(false)
  const [chosenClock, setClock] = useState<ClockName | null>(null)
  // Nobody is kept waiting in a duel with a bot.
  const clock = chosenClock ?? (againstBot ? 'none' : 'standard')
  const { host, busy, failure } = useHosting()

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    const form = new FormData(event.currentTarget)
    host({
      discipline: listing.id,
      opponent: againstBot ? practice.opponent : undefined,
      clock,
      listed: form.has('listed'),
      ...read(form),
    })
  }

  return (
    <form className={clsx('parchment', styles.sheet)} onSubmit={submit}>
      <header>
        <p className="eyebrow">{listing.title}</p>
        <PageTitle title="Set the terms" />
      </header>
      <fieldset>
        <legend>Opponent</legend>
        <div className="segmented">
          {[false, true].map((bot) => (
            <label key={String(bot)}>
              <input
                type="radio"
                name="opponent"
                checked={againstBot === bot}
                onChange={() => setAgainstBot(bot)}
              />
              {bot ? practice.name : 'A friend'} <small>{bot ? 'at once' : 'by link'}</small>
            </label>
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend>Clock</legend>
        <div className="segmented">
          {CLOCK_NAMES.map((name) => (
            <label key={name}>
              <input
                type="radio"
                name="clock"
                checked={name === clock}
                onChange={() => setClock(name)}
              />
              {CLOCK_TITLES[name]}{' '}
              <small>{CLOCKS[name] ? `${CLOCKS[name]} s a round` : 'no hurry'}</small>
            </label>
          ))}
        </div>
      </fieldset>
      <Fields names={['You', againstBot ? practice.name : 'Your friend']} />
      <footer>
        <Toggle
          name="listed"
          title="List this duel"
          hint="Otherwise only those with the link can watch"
          on
        />
        <button type="submit" className="button primary large" aria-disabled={busy}>
          {againstBot ? 'Begin the duel' : 'Make the link'}
        </button>
        <Failure message={failure} />
      </footer>
    </form>
  )
}
