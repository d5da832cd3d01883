import { Link } from 'wouter'
import { CHECK_PATH } from '../data/paths.ts'
import styles from './App.module.css'

export const Footer = () => (
  <footer className={styles.footer}>
    <Link href={CHECK_PATH}>Check a record</Link>
    <Link href="/reference">API reference</Link>
  </footer>
)
