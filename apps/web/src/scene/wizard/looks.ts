export interface Look {
  robe: string
  /** The robe in shadow, and the cloak. */
  shade: string
  /** The robe where the candles catch it. */
  light: string
  lining: string
  skin: string
  hair: string
  style: 'beard' | 'tresses' | 'spectacles' | 'braid'
}

export const OUTLINE = '#170f1c'
export const TRIM = '#e6bd66'

/** Robes keep clear of ember and moonlight, which mean attack and defence. */
export const LOOKS = {
  wine: {
    robe: '#9c2f4b',
    shade: '#611c3a',
    light: '#cc5560',
    lining: '#ecd9ae',
    skin: '#eebb98',
    hair: '#ece6dc',
    style: 'beard',
  },
  fir: {
    robe: '#2f7d62',
    shade: '#1a4c48',
    light: '#62ad7c',
    lining: '#ecd9ae',
    skin: '#c98d66',
    hair: '#a8451f',
    style: 'tresses',
  },
  violet: {
    robe: '#6b49a8',
    shade: '#3f2b70',
    light: '#9a75cf',
    lining: '#e8cf95',
    skin: '#8f5a3c',
    hair: '#2b1d24',
    style: 'spectacles',
  },
  ochre: {
    robe: '#b98a2e',
    shade: '#7a5220',
    light: '#e3b957',
    lining: '#4d2c3c',
    skin: '#f0c6a6',
    hair: '#33242e',
    style: 'braid',
  },
  ivory: {
    robe: '#d8cdb6',
    shade: '#928893',
    light: '#fbf3de',
    lining: '#7c2a44',
    skin: '#7c4a32',
    hair: '#b9b4b8',
    style: 'beard',
  },
  cobalt: {
    robe: '#3657ab',
    shade: '#22336f',
    light: '#6486d3',
    lining: '#ecd9ae',
    skin: '#e6b08a',
    hair: '#e2c375',
    style: 'braid',
  },
  rose: {
    robe: '#c2688c',
    shade: '#7f3c66',
    light: '#e698a9',
    lining: '#f4e6c8',
    skin: '#a26a48',
    hair: '#dcd8e2',
    style: 'tresses',
  },
  slate: {
    robe: '#5b6270',
    shade: '#353947',
    light: '#8b929c',
    lining: '#a63a44',
    skin: '#e9bd9c',
    hair: '#7b4a2a',
    style: 'spectacles',
  },
} as const satisfies Record<string, Look>

const BY_SEAT: readonly Look[] = Object.values(LOOKS)

export const lookOf = (seat: number): Look => BY_SEAT[seat % BY_SEAT.length] ?? LOOKS.wine
