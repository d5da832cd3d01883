/** Some hours of the story. */
export interface Passing {
  hours: number
  resting: boolean
  inTown: boolean
  /** The hours of unbroken rest just before these, which they add to. */
  rested?: number
}

/** How many rests of this length are completed in these hours. */
export const restsIn = (length: number, { hours, resting, rested = 0 }: Passing) =>
  resting ? Math.floor((rested + hours) / length) - Math.floor(rested / length) : 0
