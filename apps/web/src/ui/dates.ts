const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric' })

/** Its spaces do not break, so that a date stays on one line. */
export const dayOf = (time: string) => DAY.format(new Date(time)).replaceAll(' ', '\u00a0')
