import type { Season } from '@wandplay/protocol'
import { useState } from 'react'
import { useLocation } from 'wouter'
import { server } from '../../data/server.ts'
import { refresh } from '../../data/useCall.ts'
import { Button } from '../../ui/Button.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { Field } from '../../ui/Field.tsx'
import { FormDialog } from '../../ui/FormDialog.tsx'
import type { Typed } from '../../ui/forms.ts'
import { SeasonForm } from './SeasonForm.tsx'
import styles from './seasons.module.css'

/** What an administrator can do to a season. */
export function SeasonTools({ season }: { season: Season }) {
  const [, navigate] = useLocation()
  const [dialog, setDialog] = useState<'change' | 'recount' | null>(null)
  const params = { id: season.id }
  const isOver = season.status === 'over'

  function close() {
    setDialog(null)
    refresh('GET /api/seasons/:id')
    refresh('GET /api/seasons')
  }
  const recount = (typed: Typed) =>
    server.call('POST /api/admin/seasons/:id/recount', {
      params,
      body: { reason: typed('reason') },
    })
  async function scrap() {
    await server.call('DELETE /api/admin/seasons/:id', { params })
    navigate('/admin', { replace: true })
  }

  return (
    <div className={styles.tools}>
      <Button aria-haspopup="dialog" onClick={() => setDialog('change')}>
        {isOver ? 'Rename' : 'Change'} the season
      </Button>
      {isOver && (
        <Button aria-haspopup="dialog" onClick={() => setDialog('recount')}>
          Recount
        </Button>
      )}
      {(!isOver || season.total === 0) && (
        <Confirm verb="Delete the season" question="Delete this season?" onConfirm={scrap}>
          Its table goes, and nobody wins it. Duels and lifetime ratings stay as they are.
        </Confirm>
      )}
      {dialog === 'change' && <SeasonForm season={season} onClose={close} />}
      {dialog === 'recount' && (
        <FormDialog title="Recount this season?" verb="Recount" onSubmit={recount} onClose={close}>
          <p>
            Its table leaves out the duels that are void, and the players who are banned, as of now.
            Trophies may change hands, and their holders are told.
          </p>
          <Field
            label="Reason"
            name="reason"
            placeholder="For the log"
            required
            maxLength={500}
            pattern=".*\S.*"
            autoComplete="off"
          />
        </FormDialog>
      )}
    </div>
  )
}
