import { RANK_TITLES, RANKS, type Rank, signed } from '@wandplay/rules'
import { DEFAULT_HP, MAX_HP, MAX_WAND, PERKS, type Seat } from '@wandplay/rules/wizardly'
import { useId, useState } from 'react'
import { NumberField, Select } from '../../../ui/Field.tsx'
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
      <NumberField label="HP" name={`hp${seat}`} min={1} max={MAX_HP} defaultValue={DEFAULT_HP} />
      <Select label="Wand" name={`wand${seat}`} options={WANDS} titleOf={signed} />
      <Select
        label="Rank"
        name={`rank${seat}`}
        value={rank ?? ''}
        disabled={!perks}
        aria-describedby={perk}
        onChange={({ target }) => setRank(RANKS.find((option) => option === target.value))}
        options={['', ...RANKS]}
        titleOf={(option) => (option ? RANK_TITLES[option] : 'Earned')}
      />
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
