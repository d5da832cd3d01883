import { Link } from 'wouter'
import styles from './App.module.css'

export const Footer = () => (
  <footer className={styles.footer}>
    <Link href="/learn">Learn to duel</Link>
    <Link href="/tables">For game masters</Link>
    <a href="/api/docs">API reference</a>
  </footer>
)
