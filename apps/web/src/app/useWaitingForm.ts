import { useState } from 'react'

const FORM = /^\/new(\/|$)/
/** The pages that a host is sent to from the form, and comes back from. */
const ERRANDS = /^\/(forge|rules)(\/|$)/

/** The address of the host's form while it is open, or waits out of sight with its entries. */
export function useWaitingForm(path: string) {
  const [last, setLast] = useState<string | null>(null)
  const form = FORM.test(path) ? path : ERRANDS.test(path) ? last : null
  if (form !== last) setLast(form)
  return form
}
