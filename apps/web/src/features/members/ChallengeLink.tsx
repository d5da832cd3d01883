import { Link } from 'wouter'
import { useBlocks } from '../../data/useBlocks.ts'
import { useMember } from '../../data/useMembers.ts'
import { challengePath } from './challengePath.ts'

/** Offers a duel with an account, unless it would be refused. */
export function ChallengeLink({ name, discipline }: { name: string; discipline: string }) {
  const member = useMember(name, useBlocks().players?.length ?? 0)
  if (!member?.challengeable) return null
  return (
    <Link href={challengePath(name, discipline)} className="button primary">
      Challenge to a duel
    </Link>
  )
}
