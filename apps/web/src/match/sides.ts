/** A side is known by a colour, a name and a shape, so that none has to carry it alone. */
const BANNERS = [
  { name: 'Crimson', colour: '#e0707c', shape: 'M-11 0a11 11 0 1 0 0-.1Z' },
  { name: 'Green', colour: '#74c291', shape: 'M0-13 13 0 0 13-13 0Z' },
  { name: 'Violet', colour: '#b596e6', shape: 'M-10-10H10V10H-10Z' },
  { name: 'Amber', colour: '#e3b957', shape: 'M0-15 14 9H-14Z' },
  { name: 'Ivory', colour: '#f3ead3', shape: 'M-10-10H10Q12 7 0 13-12 7-10-10Z' },
  { name: 'Blue', colour: '#86a4ea', shape: 'M-6-11H6L13 0 6 11H-6L-13 0Z' },
  { name: 'Rose', colour: '#efa8c4', shape: 'M-14-9H14L0 15Z' },
  { name: 'Grey', colour: '#a9b0ba', shape: 'M-9-11H9V14L0 8-9 14Z' },
  { name: 'Orange', colour: '#ee9a5c', shape: 'M0-13 13-4 8 11H-8L-13-4Z' },
  { name: 'Teal', colour: '#62c4c8', shape: 'M-10 11V-2a10 10 0 0 1 20 0V11Z' },
  { name: 'Lime', colour: '#c2d468', shape: 'M-7-10H14L7 10H-14Z' },
  { name: 'Tan', colour: '#c4a68a', shape: 'M-7-11H7L14 10H-14Z' },
] as const

export const bannerOf = (side: number) => BANNERS[side] ?? BANNERS[0]

/** The seats of each side, in the order in which the sides first appear. */
export const teamsOf = (sides: readonly number[]) =>
  [...new Set(sides)].map((side) => ({
    side,
    seats: sides.flatMap((each, seat) => (each === side ? [seat] : [])),
  }))
