import type { Look } from '@wandplay/rules/look'

export const OUTLINE = '#170f1c'
export const TRIM = '#e6bd66'
export const BONE = '#fbf3de'
export const LEATHER = '#4a2c22'
/** Laid over any colour. */
export const SHADOW = '#2a0f2440'
export const SHEEN = '#fff3e038'

const CREAM = '#ecd9ae'

/** Cloth, in shadow, where the candles catch it, and its lining. None is ember or moonlight, which mean attack and defence. */
const ROBES: Record<Look['robe'], readonly [string, string, string, string]> = {
  wine: ['#9c2f4b', '#611c3a', '#cc5560', CREAM],
  rose: ['#c2688c', '#7f3c66', '#e698a9', CREAM],
  violet: ['#6b49a8', '#3f2b70', '#9a75cf', CREAM],
  midnight: ['#38335e', '#232040', '#6862a0', '#b5485a'],
  cobalt: ['#3657ab', '#22336f', '#6486d3', CREAM],
  teal: ['#23808f', '#174a5e', '#55b0b0', CREAM],
  fir: ['#2f7d62', '#1a4c48', '#62ad7c', CREAM],
  moss: ['#74853a', '#44532b', '#a7b45a', '#5a3328'],
  ochre: ['#b98a2e', '#7a5220', '#e3b957', '#843a52'],
  umber: ['#87502f', '#542f26', '#b57c48', CREAM],
  slate: ['#5b6270', '#353947', '#8b929c', '#a63a44'],
  ivory: ['#d8cdb6', '#928893', BONE, '#7c2a44'],
}

const SKINS: Record<Look['skin'], string> = {
  porcelain: '#f6d9c4',
  fair: '#eebb98',
  golden: '#e0b07a',
  tan: '#c98d66',
  bronze: '#ab7049',
  brown: '#8f5a3c',
  ebony: '#6d432f',
  moss: '#93ac6c',
  frost: '#a9bcdc',
}

const HAIRS: Record<Look['hairColour'], string> = {
  black: '#3d3044',
  brown: '#65402a',
  auburn: '#8c3420',
  ginger: '#cc6a2a',
  blond: '#e2c375',
  grey: '#a5a0a8',
  white: '#f0eae0',
  plum: '#8a4590',
  teal: '#3a9a98',
}

export function dyesOf(look: Look) {
  const [robe, shade, light, lining] = ROBES[look.robe]
  return { robe, shade, light, lining, skin: SKINS[look.skin], hair: HAIRS[look.hairColour] }
}

export type Dyes = ReturnType<typeof dyesOf>
