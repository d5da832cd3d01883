const ENTRANCES = ['signin', 'signup', 'recover'] as const

export const isEntrance = (path: string) => ENTRANCES.some((page) => path.startsWith(`/${page}`))

/** Where to go after signing in: a page of this site, and not one of the ways in again. */
export const returnPath = (next: string | null) =>
  next && /^\/\w/.test(next) && !isEntrance(next) ? next : '/'

export function entrancePath(page: (typeof ENTRANCES)[number], next: string) {
  const onward = returnPath(next)
  return onward === '/' ? `/${page}` : `/${page}?${new URLSearchParams({ next: onward })}`
}

export const ACADEMY_PATH = '/learn'
export const TUTORIAL_PATH = '/learn/tutorial'
export const CHECK_PATH = '/check'
export const WIZARD_PATH = '/wizard'
export const replayPath = (id: string) => `/replay/${id}`

/** The address of a page that there is one of for each discipline. The flagship's is the bare one. */
export const inDiscipline = (base: string, id: string) =>
  id === 'wizardly' ? base : `${base}/${id}`

export const lessonPath = (id: string) => inDiscipline(TUTORIAL_PATH, id)
export const guidePath = (id: string) => inDiscipline('/rules', id)
