import { tablePath, type View } from '@wandplay/protocol'
import { Link } from 'wouter'
import { replayPath } from '../../data/paths.ts'
import { FLAGSHIP, listingFor } from '../../disciplines/registry.ts'
import { MatchTerms } from '../../match/MatchTerms.tsx'
import { duelTitle } from '../../match/seats.ts'
import { CopyButton } from '../../ui/CopyButton.tsx'
import { Fold } from '../../ui/Fold.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { DuelSummary } from './DuelSummary.tsx'
import { FinishedDuel } from './FinishedDuel.tsx'
import { PlayOn } from './PlayOn.tsx'
import { RecordLinks } from './RecordLinks.tsx'
import { Replay } from './Replay.tsx'
import { ReviewLink } from './ReviewLink.tsx'

// Fetched alongside the record.
FLAGSHIP.screen()

/** `search` is the part of the address that names the round shown. */
const Summary = ({ view, search }: { view: View; search: string }) => (
  <DuelSummary view={view} title="Replay">
    <ReviewLink view={view} search={search} className="button small primary" />
    <CopyButton
      look="small"
      done="Link copied"
      text={location.origin + replayPath(view.id) + search}
      label={search ? 'Link to this round' : 'Copy the link'}
    />
    {view.table && (
      <Link href={tablePath(view.table.id)} className="button small">
        To the table
      </Link>
    )}
  </DuelSummary>
)

export default function ReplayPage() {
  return (
    <FinishedDuel failed="This replay cannot be shown">
      {(view) => (
        <>
          <PageTitle title={`Replay: ${duelTitle(view)}`} className="visually-hidden" />
          <Replay
            view={view}
            listing={listingFor(view)}
            below={(shown) => <PlayOn view={view} shown={shown} />}
            footer={(told) => (
              <>
                <Fold title="Terms of this duel">
                  <MatchTerms {...told} />
                </Fold>
                {view.result?.by !== 'abort' && (
                  <Fold title="Download or verify">
                    <RecordLinks id={view.id} />
                  </Fold>
                )}
              </>
            )}
          >
            {(_, search) => <Summary view={view} search={search} />}
          </Replay>
        </>
      )}
    </FinishedDuel>
  )
}
