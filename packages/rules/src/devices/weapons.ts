/** Within this many feet, two duelists are in melee. */
export const REACH = 5

interface WeaponRules {
  die: number
  /** In feet. */
  range: number
  /** Too supple or too small to deflect with. */
  unfit?: true
}

const TABLE = {
  sword: { die: 8, range: REACH },
  greatsword: { die: 10, range: REACH },
  axe: { die: 8, range: REACH },
  mace: { die: 6, range: REACH },
  hammer: { die: 6, range: REACH },
  spear: { die: 6, range: REACH },
  staff: { die: 6, range: REACH },
  dagger: { die: 4, range: REACH },
  bow: { die: 6, range: 150 },
  whip: { die: 2, range: REACH, unfit: true },
  sling: { die: 4, range: 160, unfit: true },
  dart: { die: 4, range: 30, unfit: true },
  bolas: { die: 2, range: 60, unfit: true },
  net: { die: 2, range: 30, unfit: true },
  claws: { die: 8, range: REACH },
  fists: { die: 2, range: REACH },
} satisfies Record<string, WeaponRules>

export type Weapon = keyof typeof TABLE
export const WEAPONS: Record<Weapon, WeaponRules> = TABLE
export const WEAPON_NAMES = Object.keys(TABLE) as Weapon[]

/** These cannot be enchanted as devices. */
export const BODY_PARTS: readonly Weapon[] = ['claws', 'fists']

export const isMelee = (weapon: Weapon) => WEAPONS[weapon].range === REACH
