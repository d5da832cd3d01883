import type { SubmitEvent } from 'react'

/** What was typed in a form's field of this name. */
export type Typed = (field: string) => string

/** A submit handler that keeps the browser on the page. */
export const submitting =
  (handle: (typed: Typed) => unknown) => (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault()
    // A dialog’s form may be rendered from inside another.
    event.stopPropagation()
    const data = new FormData(event.currentTarget)
    handle((field) => String(data.get(field) ?? ''))
  }
