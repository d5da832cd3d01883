import { ACADEMY_PATH, TUTORIAL_PATH, WIZARD_PATH } from '../data/paths.ts'
import { QUEUE_PATH } from '../features/queue/seek.ts'

interface Section {
  title: string
  /** Its pages' addresses, by title. The bar leads to the first. */
  pages: Record<string, string>
  /** What those pages lead on to. */
  beyond?: RegExp
}

export const SECTIONS: Section[] = [
  {
    title: 'Play',
    pages: {
      'New duel': '/new',
      Board: '/board',
      Members: '/members',
      'Your wizard': WIZARD_PATH,
      Forge: '/forge',
    },
  },
  {
    title: 'Learn',
    pages: {
      Academy: ACADEMY_PATH,
      Tutorial: TUTORIAL_PATH,
      Puzzles: '/puzzles',
      Insights: '/insights',
      Rules: '/rules',
    },
  },
  {
    title: 'Compete',
    pages: {
      Ladder: '/ladder',
      Seasons: '/seasons',
      Tournaments: '/tournaments',
      'Rated duel': QUEUE_PATH,
    },
    beyond: /^\/tournament\/[^/]+$/,
  },
  { title: 'Watch', pages: { TV: '/tv' }, beyond: /^\/(replay|tournament\/.+\/watch)/ },
  { title: 'Game master', pages: { Tables: '/tables' }, beyond: /^\/table\// },
]

export const isUnder = (href: string, path: string) => `${path}/`.startsWith(`${href}/`)

export const sectionAt = (path: string) =>
  SECTIONS.find(
    ({ pages, beyond }) =>
      beyond?.test(path) || Object.values(pages).some((href) => isUnder(href, path)),
  )

/** A page with moves to make needs the screen's whole height. */
export const isFloor = (path: string) =>
  ['/duel', '/table', '/puzzles', TUTORIAL_PATH].some((href) => isUnder(href, path))
