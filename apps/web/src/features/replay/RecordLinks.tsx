import { pathOf } from '@wandplay/client'
import { Link } from 'wouter'
import { CHECK_PATH } from '../../data/paths.ts'
import { DownloadLink } from '../../ui/DownloadLink.tsx'

/** A finished duel's record, and the page that takes it. */
export const RecordLinks = ({ id, className }: { id: string; className?: string }) => (
  <>
    <DownloadLink
      href={pathOf('GET /api/matches/:id/record', { params: { id } })}
      name={`wandplay-${id}.json`}
      className={className}
    >
      Download the record
    </DownloadLink>
    <Link href={CHECK_PATH} className={className}>
      Check a record
    </Link>
  </>
)
