import { Link } from 'wouter'
import { usePlayer } from '../../data/identity.ts'
import { useBoard } from '../../data/useBoard.ts'
import { useMembers } from '../../data/useMembers.ts'
import { counted } from '../../ui/Tally.tsx'

function Company() {
  const me = usePlayer()
  const { data } = useMembers()
  if (!data) return null
  const others = data.members.filter(
    ({ player, online }) => online && player.id !== me?.id && player.bot === me?.bot,
  )
  if (others.length === 0) return 'No other member shows as online.'
  // Only the first page is in hand.
  const many = data.online > data.members.length
  return (
    <Link href="/members">
      {many ? 'Other members' : counted(others.length, 'other member')}{' '}
      {others.length > 1 || many ? 'are' : 'is'} online.
    </Link>
  )
}

/** Tells a seeker whether there is anyone to be paired with. */
export function Prospects({ discipline }: { discipline: string }) {
  const rivals = useBoard().data?.seekers.filter((seeker) => seeker.discipline === discipline)
  return (
    <p className="soft" role="status">
      {rivals?.length === 0 ? (
        <>
          Nobody else is seeking just now. <Company />
        </>
      ) : (
        'We look near your rating first, and further the longer you wait.'
      )}
    </p>
  )
}
