import { RANK_TITLES, RANKS, type Rank, signed } from '@wandplay/rules'
import { DEFAULT_HP, MAX_HP, MAX_WAND, PERKS, type Seat } from '@wandplay/rules/wizardly'
import { useId, useState } from 'react'
import styles from './form.module.css'

const WANDS = Array.from({ length: MAX_WAND + 1 }, (_, plus) => plus)

interface DuelistFieldsProps {
  seat: Seat
  name: string | undefined
  perks: boolean
}

export function DuelistFields({ seat, name, perks }: DuelistFieldsProps) {
  const [chosen, setRank] = useState<Rank>()
  const rank = perks ? chosen : 'basic'
  const perk = useId()
  return (
    <fieldset className={styles.duelist}>
      <legend>{name}</legend>
      <label className="field">
        <span>HP</span>
        <input
          name={`hp${seat}`}
          type="number"
          required
          min={1}
          max={MAX_HP}
          defaultValue={DEFAULT_HP}
        />
      </label>
      <label className="field">
        <span>Wand</span>
        <select name={`wand${seat}`}>
          {WANDS.map((plus) => (
            <option key={plus} value={plus}>
              {signed(plus)}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        <span>Rank</span>
        <select
          name={`rank${seat}`}
          value={rank ?? ''}
          disabled={!perks}
          aria-describedby={perk}
          onChange={({ target }) => setRank(RANKS.find((option) => option === target.value))}
        >
          <option value="">Earned</option>
          {RANKS.map((option) => (
            <option key={option} value={option}>
              {RANK_TITLES[option]}
            </option>
          ))}
        </select>
      </label>
      <small id={perk}>
        {rank ? (PERKS[rank] ?? 'No perk') : 'As earned on the ladder; a guest is Basic'}.
      </small>
    </fieldset>
  )
}

export const readDuelist = (form: FormData, seat: Seat) => ({
  hp: Number(form.get(`hp${seat}`)),
  wand: Number(form.get(`wand${seat}`)),
  rank: RANKS.find((rank) => rank === form.get(`rank${seat}`)),
})
