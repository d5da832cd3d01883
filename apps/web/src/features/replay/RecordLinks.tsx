import { pathOf } from '@wandplay/client'
import { Link } from 'wouter'
import { CHECK_PATH } from '../../data/paths.ts'
import { DownloadLink } from '../../ui/DownloadLink.tsx'

/** A finished duel's record, and the page that takes it. */
export const RecordLinks = ({ id }: { id: string }) => (
  <div className="row">
    <DownloadLink
      href={pathOf('GET /api/matches/:id/record', { params: { id } })}
      name={`wandplay-${id}.json`}
      className="button small"
    >
      Download the record
    </DownloadLink>
    <Link href={CHECK_PATH} className="button small">
      Check a record
    </Link>
  </div>
)
