import { MAX_CORRECTION_REASON_LENGTH, type Tournament } from '@wandplay/protocol'
import {
  type Board,
  CORRECTIONS,
  type Correction,
  obstacleToCorrecting,
  resultOf,
} from '@wandplay/rules/tournament'
import { useState } from 'react'
import { server } from '../../data/server.ts'
import { showTournament } from '../../data/useTournament.ts'
import { Field, Select } from '../../ui/Field.tsx'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { DescriptionField, PlanFields } from './PlanFields.tsx'
import { type Plan, planOf, termsOf } from './plan.ts'
import { asTyped, momentOf, namesAt, stageOf, tellCorrection } from './wording.ts'

const DAY_MS = 24 * 60 * 60 * 1000

interface DialogProps {
  tournament: Tournament
  onClose(): void
}

export function EditDialog({ tournament, onClose }: DialogProps) {
  const [was] = useState(planOf(tournament))
  const [plan, setPlan] = useState(was)
  const open = tournament.status === 'open'
  const Fields = open ? PlanFields : DescriptionField

  function changes() {
    if (!open) return { description: plan.description }
    const { rounds = null, startsAt = null, ...terms } = termsOf(plan)
    // A set time that has passed can be left as it is.
    const moved = plan.startsAt !== was.startsAt
    return { ...terms, rounds, ...(moved && { startsAt }), ...(plan.rated && { perks: false }) }
  }

  return (
    <FormDialog
      title={open ? 'Edit the tournament' : 'Edit the description'}
      verb="Save"
      className="stack"
      onSubmit={() => server.tournaments.act(tournament.id, 'edit', changes()).then(showTournament)}
      onClose={onClose}
    >
      <Fields plan={plan} onChange={(change: Partial<Plan>) => setPlan({ ...plan, ...change })} />
    </FormDialog>
  )
}

export function ExtendDialog({ tournament: { id, deadline, time }, onClose }: DialogProps) {
  const present = deadline ?? time
  return (
    <FormDialog
      title="Give this round longer"
      verb="Move the deadline"
      onSubmit={(typed) =>
        server.tournaments
          .act(id, 'extend', { deadline: new Date(typed('deadline')).toISOString() })
          .then(showTournament)
      }
      onClose={onClose}
    >
      <Field
        label="New deadline"
        hint={`In your time zone. It is now ${momentOf(present)}.`}
        name="deadline"
        type="datetime-local"
        required
        min={asTyped(present)}
        max="9999-12-31T23:59"
        defaultValue={asTyped(present + DAY_MS)}
      />
    </FormDialog>
  )
}

/** The results that can be corrected, the latest round's first. */
export const correctable = (tournament: Tournament): Board[] =>
  tournament.rounds
    .map((all, round) => all.map((_, board) => ({ round, board })))
    .reverse()
    .flat()
    .filter((at) => !obstacleToCorrecting(tournament, at, tournament.status === 'over'))

export function CorrectDialog({ tournament, onClose }: DialogProps) {
  const { id, format, rounds } = tournament
  // Kept, so that a result which comes in meanwhile does not shift the one chosen.
  const [boards] = useState(correctable(tournament))
  const [chosen, choose] = useState(0)
  const [picked, pick] = useState<Correction | null>(null)
  const { round, board } = boards[chosen] ?? { round: 0, board: 0 }
  const series = rounds[round]?.[board]
  const was = series?.verdict && resultOf(series, series.verdict)
  const result = picked ?? was ?? 'first'

  function titleOf(index: number) {
    const at = boards[index] ?? { round, board }
    return `${stageOf(tournament, at.round)}: ${namesAt(tournament, at).join(' against ')}`
  }

  return (
    <FormDialog
      title="Correct a result"
      verb="Correct it"
      className="stack"
      objection={result === was ? 'That is its result now.' : null}
      onSubmit={(typed) =>
        server.tournaments
          .act(id, 'correct', { round, board, result, reason: typed('reason') })
          .then(showTournament)
      }
      onClose={onClose}
    >
      <Select
        label="Pairing"
        options={[...boards.keys()]}
        titleOf={titleOf}
        value={chosen}
        onChange={({ target }) => {
          choose(Number(target.value))
          pick(null)
        }}
      />
      <Select
        label="Result"
        options={CORRECTIONS.filter((each) => each !== 'draw' || format !== 'knockout')}
        titleOf={(each) => tellCorrection(tournament, { round, board }, each)}
        value={result}
        onChange={({ target }) => pick(CORRECTIONS.find((each) => each === target.value) ?? null)}
      />
      <Field
        label="Reason"
        hint="Everyone sees it in the log. Points and places change; duels and ratings do not."
        name="reason"
        required
        maxLength={MAX_CORRECTION_REASON_LENGTH}
        autoComplete="off"
      />
    </FormDialog>
  )
}
