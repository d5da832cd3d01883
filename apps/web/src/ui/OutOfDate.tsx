/** Over what was fetched earlier, while it cannot be fetched again. */
export const OutOfDate = () => (
  <p className="notice" role="alert">
    The server cannot be reached, so this may be out of date. Trying again…
  </p>
)
