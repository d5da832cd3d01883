export const DEFAULT_HP = 30
export const MAX_HP = 9999
export const MAX_WAND = 4
export const PRESTIGE_TO_WIN = 7
