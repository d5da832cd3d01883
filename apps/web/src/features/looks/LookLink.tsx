import type { Player } from '@wandplay/protocol'
import { Link } from 'wouter'
import { WIZARD_PATH } from '../../data/paths.ts'
import { Portrait } from '../../scene/Portrait.tsx'

/** The way to the editor, with the viewer's wizard as it is now. */
export const LookLink = ({ player, onClick }: { player: Player; onClick?: () => void }) => (
  <Link href={WIZARD_PATH} className="button" onClick={onClick}>
    <Portrait of={player} />
    {player.look ? 'Change your look' : 'Choose your look'}
  </Link>
)
