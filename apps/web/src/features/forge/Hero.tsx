import type { Forge } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import { DUELS_A_LEVEL, heroRecovery, MAX_HERO_LEVEL } from '@wandplay/rules/incantation'
import styles from './Forge.module.css'

export function Hero({ hero: { level, hp, maxHp, duels } }: Pick<Forge, 'hero'>) {
  const toGo = DUELS_A_LEVEL - (duels % DUELS_A_LEVEL)
  return (
    <div className={styles.hero}>
      <p className={styles.figures}>
        <span>Your hero, level {level}</span>
        <strong>
          {hp} of {maxHp} HP
        </strong>
      </p>
      <div className={styles.health}>
        <span style={{ width: `${(100 * hp) / maxHp}%` }} />
      </div>
      <p className={styles.small}>
        Crafting costs HP, and each duel gives back {heroRecovery(maxHp)}.
        {level < MAX_HERO_LEVEL && ` Level ${level + 1} is ${counted(toGo, 'duel')} away.`}
      </p>
    </div>
  )
}
