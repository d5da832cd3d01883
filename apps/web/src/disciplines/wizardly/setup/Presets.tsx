import { signed } from '@wandplay/rules'
import { DISGRACE_AT } from '@wandplay/rules/wizardly'
import { Button } from '../../../ui/Button.tsx'
import styles from './form.module.css'

/** What the switches start as. Every other field starts at its default. */
export interface Preset {
  perks: boolean
  disgrace: boolean
}

const PRESETS = [
  { title: 'Level duel', hint: 'as on the ladder', preset: { perks: false, disgrace: false } },
  {
    title: 'Disgrace',
    hint: `shorter: ${signed(DISGRACE_AT)} Prestige loses`,
    preset: { perks: false, disgrace: true },
  },
]

export const Presets = ({ onChoose }: { onChoose(preset: Preset): void }) => (
  <fieldset className={styles.presets}>
    <legend>Presets</legend>
    {PRESETS.map(({ title, hint, preset }) => (
      <Button key={title} look="" onClick={() => onChoose(preset)}>
        {title} <small>{hint}</small>
      </Button>
    ))}
  </fieldset>
)
