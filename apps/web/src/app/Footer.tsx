import { Link } from 'wouter'
import { CHECK_PATH } from '../data/paths.ts'
import styles from './App.module.css'

export const Footer = () => (
  <footer className={styles.footer}>
    <Link href="/learn">Learn to duel</Link>
    <Link href="/tables">For game masters</Link>
    <Link href={CHECK_PATH}>Check a record</Link>
    <a href="/api/docs">API reference</a>
  </footer>
)
