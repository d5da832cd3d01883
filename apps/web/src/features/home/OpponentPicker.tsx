import clsx from 'clsx'
import type { Opponent } from '../../match/screen.ts'
import { Tile } from '../../ui/Tile.tsx'
import { OpponentCard } from './OpponentCard.tsx'
import styles from './Opponents.module.css'

interface OpponentPickerProps {
  opponents: readonly Opponent[]
  chosen: string
  onChoose(id: string): void
}

export const OpponentPicker = ({ opponents, chosen, onChoose }: OpponentPickerProps) => (
  <fieldset className={styles.picker}>
    <legend>Who will face you</legend>
    <div className={styles.row}>
      {opponents.map((opponent) => (
        <Tile
          key={opponent.id}
          className={clsx(styles.card, styles.option)}
          group="bot"
          chosen={opponent.id === chosen}
          onChoose={() => onChoose(opponent.id)}
        >
          <OpponentCard opponent={opponent} />
        </Tile>
      ))}
    </div>
  </fieldset>
)
