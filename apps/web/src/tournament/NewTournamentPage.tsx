import { type ClockName, tournamentPath } from '@wandplay/protocol'
import { FORMATS, type Format, MAX_BEST_OF, MAX_SWISS_ROUNDS } from '@wandplay/rules/tournament'
import clsx from 'clsx'
import { type SubmitEvent, use, useState } from 'react'
import { useLocation } from 'wouter'
import { MembersOnly } from '../account/MembersOnly.tsx'
import { Failure } from '../app/Failure.tsx'
import { PageTitle } from '../app/PageTitle.tsx'
import { Segmented } from '../app/Segmented.tsx'
import { server } from '../app/server.ts'
import { Toggle } from '../app/Toggle.tsx'
import { useAct } from '../app/useAct.ts'
import { DisciplinePicker } from '../disciplines/DisciplinePicker.tsx'
import type { Listing } from '../disciplines/screen.ts'
import styles from '../home/TermsPage.module.css'
import { ClockField } from '../match/ClockField.tsx'
import { TwoSeatsOnly } from '../skirmish/setup/SeatFields.tsx'
import { SEAT_NAMES } from './TournamentTerms.tsx'
import { FORMAT_TITLES } from './wording.ts'

const FORMAT_HINTS = { knockout: 'lose and you are out', swiss: 'all play every round' }

function FormatFields() {
  const [format, setFormat] = useState<Format>('knockout')
  return (
    <fieldset>
      <legend>Format</legend>
      <Segmented
        options={FORMATS}
        value={format}
        onChange={setFormat}
        inputOf={(value) => ({ name: 'format', value })}
      >
        {(option) => (
          <>
            {FORMAT_TITLES[option]} <small>{FORMAT_HINTS[option]}</small>
          </>
        )}
      </Segmented>
      {format === 'swiss' && (
        <label className="field">
          <span>Swiss rounds</span>
          <input name="rounds" type="number" min={1} max={MAX_SWISS_ROUNDS} />
          <small>Leave it empty for as many as a knockout would take.</small>
        </label>
      )}
    </fieldset>
  )
}

function StartFields() {
  const [timed, setTimed] = useState(false)
  return (
    <fieldset>
      <legend>Start</legend>
      <Segmented options={[false, true]} value={timed} onChange={setTimed}>
        {(option) => (
          <>
            {option ? 'At a set time' : 'By hand'}{' '}
            <small>{option ? 'by itself' : 'when you say'}</small>
          </>
        )}
      </Segmented>
      {timed && (
        <label className="field">
          <span>Starts at</span>
          <input name="startsAt" type="datetime-local" max="9999-12-31T23:59" required />
          <small>In your time zone. Entrants see it in theirs.</small>
        </label>
      )}
    </fieldset>
  )
}

function Form({ listing }: { listing: Listing }) {
  const { Fields, read } = use(listing.setup())
  const [, navigate] = useLocation()
  const [clock, setClock] = useState<ClockName>('standard')
  const { act, busy, failure } = useAct()

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    const form = new FormData(event.currentTarget)
    const { rules, duelists } = read(form)
    const startsAt = form.get('startsAt')
    act(async () => {
      const start = startsAt ? new Date(String(startsAt)) : undefined
      if (start && start.getTime() < Date.now()) throw new Error('That start time has passed.')
      const { id } = await server.tournaments.open({
        name: String(form.get('title')),
        discipline: listing.id,
        rules,
        duelists,
        format: form.get('format') as Format,
        bestOf: Number(form.get('bestOf')),
        rounds: Number(form.get('rounds')) || undefined,
        clock,
        startsAt: start?.toISOString(),
        perks: form.has('perks'),
        listed: form.has('listed'),
        admitsBots: form.has('admitsBots'),
      })
      navigate(tournamentPath(id))
    })
  }

  return (
    <form className={clsx('parchment', styles.sheet)} onSubmit={submit}>
      <header>
        <p className="eyebrow">{listing.title}</p>
        <PageTitle title="Open a tournament" />
      </header>
      <label className="field">
        <span>Tournament name</span>
        <input name="title" required maxLength={60} pattern=".*\S.*" autoComplete="off" />
      </label>
      <label className="field">
        <span>Each pairing plays</span>
        <select name="bestOf">
          <option value={1}>One duel</option>
          {Array.from({ length: MAX_BEST_OF - 1 }, (_, index) => index + 2).map((duels) => (
            <option key={duels} value={duels}>
              Best of {duels}
            </option>
          ))}
        </select>
      </label>
      <FormatFields />
      <StartFields />
      <ClockField clock={clock} onChange={setClock} required />
      <div>
        <Toggle name="admitsBots" title="Admit bots" hint="Accounts that a program plays" />
        {/* A discipline with ranks asks about perks among its own fields. */}
        {listing.kit && <Toggle name="perks" title="Perks" hint="Entrants bring forged gear" />}
      </div>
      <TwoSeatsOnly value>
        <Fields names={SEAT_NAMES} />
      </TwoSeatsOnly>
      <footer>
        <Toggle
          name="listed"
          title="List this tournament"
          hint="Otherwise it is by link only, and gives no trophy"
          on
        />
        <button type="submit" className="button primary large" aria-disabled={busy}>
          Open for sign-ups
        </button>
        <Failure message={failure} />
      </footer>
    </form>
  )
}

export default function NewTournamentPage({ listing }: { listing: Listing }) {
  return (
    <MembersOnly>
      {() => (
        <>
          <DisciplinePicker base="/tournaments/new" current={listing.id} />
          <Form listing={listing} />
        </>
      )}
    </MembersOnly>
  )
}
