import clsx from 'clsx'
import styles from './Emblem.module.css'
import type { Listing } from './screen.ts'

/** A discipline's device on a brass-rimmed medallion, sized by `--emblem`. */
export const Emblem = ({ listing, className }: { listing: Listing; className?: string }) => (
  <svg className={clsx(styles.emblem, className)} viewBox="-12 -12 88 88" aria-hidden="true">
    <circle cx="32" cy="32" r="42" fill="#14111d" stroke="#b38d45" strokeWidth="3" />
    <circle cx="32" cy="32" r="37.5" fill="#241c33" stroke="#8d6b2c" strokeWidth=".8" />
    <image href={listing.emblem} width="64" height="64" />
  </svg>
)
