import { tournamentPath } from '@wandplay/protocol'
import { type SubmitEvent, use, useState } from 'react'
import { useLocation } from 'wouter'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { DisciplinePicker } from '../../disciplines/DisciplinePicker.tsx'
import { ForTournament } from '../../match/for-tournament.ts'
import type { Listing } from '../../match/screen.ts'
import { RareTerms, TermsSheet } from '../../match/TermsSheet.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { MembersOnly } from '../../ui/MembersOnly.tsx'
import { Toggle } from '../../ui/Toggle.tsx'
import { PlanFields } from './PlanFields.tsx'
import { BLANK_PLAN, type Plan, termsOf } from './plan.ts'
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
      const terms = termsOf(plan)
      if (Date.parse(terms.startsAt ?? '') < Date.now())
        throw new Error('That start time has passed.')
      const body = { ...terms, discipline: listing.id, rules, duelists, perks: form.has('perks') }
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
      {/* A discipline with ranks asks about perks among its own fields. */}
      {listing.gear && !plan.rated && (
        <Toggle name="perks" title="Perks" hint="Entrants bring forged gear" />
      )}
      <RareTerms title="Change the rules of the duels">
        <ForTournament value>
          <Fields names={SEAT_NAMES} />
        </ForTournament>
      </RareTerms>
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
