import clsx from 'clsx'
import { type ReactNode, useEffect, useRef } from 'react'
import { CLUB_NAME } from '../data/club.ts'
import { isHere, useTurns, waitingElsewhere } from '../data/useTurns.ts'
import styles from './PageTitle.module.css'

/** The browser puts focus at the top of the page that it loaded; later pages must do it themselves. */
let shownPath = location.pathname

interface PageTitleProps {
  /** For the tab, and for the heading unless there are children. */
  title: string
  /** On a duel's page: whether that duel waits on the viewer. */
  yourMove?: boolean
  className?: string | undefined
  children?: ReactNode
}

/** Every page has one. It names the tab, and takes the focus after a navigation. */
export function PageTitle({ title, yourMove, className, children }: PageTitleProps) {
  const { data } = useTurns()
  const here = yourMove && data?.duels.some((duel) => isHere(duel) && duel.waitsOn !== 'nobody')
  const waiting = waitingElsewhere(data).length + (here ? 1 : 0)
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    if (shownPath === location.pathname) return
    shownPath = location.pathname
    scrollTo(0, 0)
    heading.current?.focus({ preventScroll: true })
  }, [])
  return (
    <>
      <title>{`${waiting ? `(${waiting}) ` : ''}${title} · ${CLUB_NAME}`}</title>
      <h1 ref={heading} tabIndex={-1} className={clsx(styles.title, className)}>
        {children ?? title}
      </h1>
    </>
  )
}
