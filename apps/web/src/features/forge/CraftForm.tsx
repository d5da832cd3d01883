import { capitalised } from '@wandplay/rules'
import {
  type Affinity,
  type Crafter,
  craft,
  craftCost,
  wandName,
} from '@wandplay/rules/incantation'
import clsx from 'clsx'
import { useState } from 'react'
import { useAct } from '../../data/useAct.ts'
import { atForge } from '../../data/useForge.ts'
import { AffinityPicker } from '../../disciplines/incantation/kit/AffinityPicker.tsx'
import { toggled } from '../../disciplines/incantation/kit/useKit.ts'
import { WandCase } from '../../disciplines/incantation/kit/WandChoice.tsx'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { submitting } from '../../ui/forms.ts'
import { Segmented } from '../../ui/Segmented.tsx'
import styles from './Forge.module.css'
import { evenly, MAX_INGREDIENTS, STEP, sharesOf, withShare } from './recipe.ts'

export function CraftForm({ hero }: { hero: Crafter }) {
  const [recipe, setRecipe] = useState(evenly(['fire']))
  // One below the hero's, so that two can be paid for and blended.
  const [level, setLevel] = useState(hero.level - 1)
  const [made, setMade] = useState('')
  const { act, busy, failure } = useAct()

  const chosen = recipe.map(({ affinity }) => affinity)
  const plan = { level, shares: sharesOf(recipe), potency: 1 }
  const preview = craft(hero, plan)
  const levels = Array.from({ length: hero.level }, (_, below) => below + 1)

  function toggle(affinity: Affinity) {
    const next = toggled(chosen, affinity, MAX_INGREDIENTS)
    if (next.length > 0) setRecipe(evenly(next))
  }

  async function submit() {
    setMade('')
    const body = { level, shares: plan.shares }
    const { wand, cost } = await atForge('POST /api/forge/craft', { body })
    setMade(`You gave ${cost} HP for a level ${wand.level} ${wandName(wand)}.`)
  }

  return (
    <form
      className={clsx('parchment', styles.craft)}
      onSubmit={submitting(() => 'wand' in preview && act(submit))}
    >
      <h2>Craft a wand</h2>
      <WandCase wand={plan} />
      <fieldset>
        <legend>Affinities, up to {MAX_INGREDIENTS}</legend>
        <AffinityPicker chosen={chosen} onToggle={toggle} />
        {recipe.length > 1 &&
          recipe.map(({ affinity, share }, index) => (
            <label key={affinity} className={styles.share}>
              {capitalised(affinity)}
              <input
                type="range"
                min={STEP}
                max={100 - STEP}
                step={STEP}
                value={share}
                onChange={({ target }) => setRecipe(withShare(recipe, index, Number(target.value)))}
              />
              <span aria-hidden="true">{share}%</span>
            </label>
          ))}
      </fieldset>
      <fieldset>
        <legend>Level, and its price</legend>
        <Segmented options={levels} value={level} onChange={setLevel}>
          {(each) => (
            <>
              <strong>{each}</strong> <small>{craftCost(hero, each)} HP</small>
            </>
          )}
        </Segmented>
      </fieldset>
      <Button type="submit" look="primary large" off={busy || 'refusal' in preview}>
        Craft for {craftCost(hero, level)} HP
      </Button>
      <p className={styles.small} role="status">
        {made}{' '}
        {'refusal' in preview
          ? `Your ${hero.hp} HP will not pay for ${made ? 'another' : 'this one'}: fight a duel to mend.`
          : `A level ${level} wand rolls ${level}d6.`}
      </p>
      <Failure message={failure} />
    </form>
  )
}
