const ENTRANCES = ['signin', 'signup', 'recover'] as const

/** Where to go after signing in: a page of this site, and not one of the ways in again. */
export const onwardPath = (next: string | null) =>
  next && /^\/\w/.test(next) && !ENTRANCES.some((page) => next.startsWith(`/${page}`)) ? next : '/'

export function entrancePath(page: (typeof ENTRANCES)[number], next: string) {
  const onward = onwardPath(next)
  return onward === '/' ? `/${page}` : `/${page}?${new URLSearchParams({ next: onward })}`
}
