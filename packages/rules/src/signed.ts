/** A modifier as players write it, with a true minus sign. */
export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`)
