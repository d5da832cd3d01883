import type { OwnedWand } from '@wandplay/protocol'
import { capitalised } from '@wandplay/rules'
import { affinitiesOf, PROPERTY_TEXT, shareOf } from '@wandplay/rules/incantation'
import { Sigil } from '../../disciplines/incantation/kit/Sigil.tsx'
import { WandCase } from '../../disciplines/incantation/kit/WandChoice.tsx'
import styles from './Forge.module.css'

/** A wand, and all that is known of it. */
export const WandFacts = ({ wand, veiled }: Pick<OwnedWand, 'wand' | 'veiled'>) => (
  <div className={styles.facts}>
    <WandCase wand={wand} />
    <ul className={styles.shares}>
      {affinitiesOf(wand).map((affinity) => (
        <li key={affinity}>
          <Sigil affinity={affinity} /> {shareOf(wand, affinity)}% {capitalised(affinity)}
        </li>
      ))}
      <li className={styles.damage}>
        {wand.level}d6{wand.potency !== 1 && ` × ${wand.potency}`}
      </li>
    </ul>
    {wand.unique?.properties.map(({ property }) => (
      <p key={property} className={styles.small}>
        <strong>{capitalised(property)}:</strong> it {PROPERTY_TEXT[property].text}.
      </p>
    ))}
    {veiled && (
      <p className={styles.small}>
        <em>
          It hides something. A Revelation wand will show you what, and a finished duel will show
          everyone.
        </em>
      </p>
    )}
  </div>
)
