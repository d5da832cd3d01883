import { signed } from '@wandplay/rules'
import { type EffectId, LASTING_ROUNDS, POISE_BONUS, TOUCH_PENALTY } from '@wandplay/rules/freeform'

const UNLESS = 'unless they brace or are mended'
const MORE = `for ${LASTING_ROUNDS} more rounds`

/** What each effect does, and what it goes on doing if it is made to last. */
export const ABOUT: Record<EffectId, { does: string; lasts?: string }> = {
  wound: {
    does: 'Takes a level of health for each point of strength.',
    lasts: `It takes a level a round ${MORE}, ${UNLESS}.`,
  },
  drain: { does: 'Wounds, and mends as many wounds of your own.' },
  rattle: {
    does: 'Takes a level, and its strength off the foe’s Magic next round.',
    lasts: `It leaves them at −1 ${MORE}, ${UNLESS}.`,
  },
  silence: { does: 'Wounds, and a foe who needs words cannot cast next round.' },
  bind: { does: 'Wounds, and a foe who needs gestures cannot cast next round.' },
  disarm: { does: 'Wounds, and a foe who needs a staff cannot cast next round.' },
  summon: { does: 'Begun in plain sight, and rolled next round. It wounds past any guard.' },
  ward: {
    does: `Stops one kind of attack. If it does, you have ${signed(POISE_BONUS)} Magic next round.`,
    lasts: `It stays up ${MORE}, unless it is shattered.`,
  },
  reflect: { does: 'Sends one kind of attack back at its caster.' },
  shatter: {
    does: 'Breaks a guard, rite or summons as it is cast, and wounds. Nothing resists it.',
  },
  mend: {
    does: 'Closes wounds, but not strain, and ends a lingering attack.',
    lasts: `It closes a wound a round ${MORE}, unless it is shattered.`,
  },
  kindle: {
    does: 'Adds its strength to your Magic next round.',
    lasts: `It then adds 1 ${MORE}, unless it is shattered.`,
  },
}

export const ABOUT_TOUCH = `By touch, you resist at ${signed(-TOUCH_PENALTY)} this round.`
