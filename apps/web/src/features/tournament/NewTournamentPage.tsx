import { tournamentPath } from '@wandplay/protocol'
import { type SubmitEvent, use, useState } from 'react'
import { useLocation } from 'wouter'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { DisciplinePicker } from '../../disciplines/DisciplinePicker.tsx'
import { ForTournament } from '../../match/for-tournament.ts'
import type { Listing } from '../../match/screen.ts'
import { TermsSheet } from '../../match/TermsSheet.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { MembersOnly } from '../../ui/MembersOnly.tsx'
import { Toggle } from '../../ui/Toggle.tsx'
import styles from './NewTournamentPage.module.css'
import { BLANK_PLAN, type Plan, PlanFields } from './PlanFields.tsx'
import { SEAT_NAMES } from './TournamentTerms.tsx'

/** Each discipline's form is a page of its own, and what an organiser typed goes along to the next. */
const drafts = new Map<string, Plan>()

function Form({ listing, organiser }: { listing: Listing; organiser: string }) {
  const { Fields, read } = use(listing.setup())
  const [, navigate] = useLocation()
  const [plan, setPlan] = useState(drafts.get(organiser) ?? BLANK_PLAN)
  const { act, busy, failure } = useAct()

  function change(next: Partial<Plan>) {
    const draft = { ...plan, ...next }
    drafts.set(organiser, draft)
    setPlan(draft)
  }

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    const form = new FormData(event.currentTarget)
    const { rules, duelists } = read(form)
    act(async () => {
      const start = plan.startsAt ? new Date(plan.startsAt) : undefined
      if (start && start.getTime() < Date.now()) throw new Error('That start time has passed.')
      const body = {
        ...plan,
        discipline: listing.id,
        rules,
        duelists,
        rounds: (plan.format === 'swiss' && Number(plan.rounds)) || undefined,
        startsAt: start?.toISOString(),
        perks: form.has('perks'),
      }
      const { id } = await server.call('POST /api/tournaments', { body })
      drafts.delete(organiser)
      navigate(tournamentPath(id))
    })
  }

  return (
    <TermsSheet
      listing={listing}
      title="Open a tournament"
      verb="Open for sign-ups"
      busy={busy}
      news={<Failure message={failure} />}
      onSubmit={submit}
    >
      <PlanFields plan={plan} onChange={change} />
      <div>
        <Toggle
          name="admitsBots"
          title="Admit bots"
          hint="Accounts that a program plays"
          defaultChecked={plan.admitsBots}
          onChange={(admitsBots) => change({ admitsBots })}
        />
        {/* A discipline with ranks asks about perks among its own fields. */}
        {listing.kit && <Toggle name="perks" title="Perks" hint="Entrants bring forged gear" />}
      </div>
      <details
        className={styles.rules}
        // The browser can point at a faulty field only if it is in sight.
        onInvalid={({ currentTarget }) => currentTarget.setAttribute('open', '')}
      >
        <summary>Change the rules of the duels</summary>
        <div>
          <ForTournament value>
            <Fields names={SEAT_NAMES} />
          </ForTournament>
        </div>
      </details>

      <Toggle
        name="listed"
        title="List this tournament"
        hint="Otherwise it is by link only, and gives no trophy"
        defaultChecked={plan.listed}
        onChange={(listed) => change({ listed })}
      />
    </TermsSheet>
  )
}

export default function NewTournamentPage({ listing }: { listing: Listing }) {
  return (
    <MembersOnly>
      {({ id }) => (
        <>
          <DisciplinePicker base="/tournaments/new" current={listing.id} />
          <Form key={id} listing={listing} organiser={id} />
        </>
      )}
    </MembersOnly>
  )
}
