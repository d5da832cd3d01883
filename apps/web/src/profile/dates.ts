const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric' })

export const dayOf = (time: string) => DAY.format(new Date(time))
