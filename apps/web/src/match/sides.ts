/** A side is known by a colour and a name, so that neither has to carry it alone. */
const BANNERS = [
  { name: 'Crimson', colour: '#e0707c' },
  { name: 'Green', colour: '#74c291' },
  { name: 'Violet', colour: '#b596e6' },
  { name: 'Amber', colour: '#e3b957' },
  { name: 'Ivory', colour: '#f3ead3' },
  { name: 'Blue', colour: '#86a4ea' },
  { name: 'Rose', colour: '#efa8c4' },
  { name: 'Grey', colour: '#a9b0ba' },
] as const

export const bannerOf = (side: number) => BANNERS[side] ?? BANNERS[0]

/** The seats of each side, in the order in which the sides first appear. */
export const teamsOf = (sides: readonly number[]) =>
  [...new Set(sides)].map((side) => ({
    side,
    seats: sides.flatMap((each, seat) => (each === side ? [seat] : [])),
  }))
