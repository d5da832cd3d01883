import { PageTitle } from '../../ui/PageTitle.tsx'
import styles from './Board.module.css'
import { Board } from './Board.tsx'

export default function BoardPage() {
  return (
    <div className={styles.page}>
      <header className="masthead">
        <p className="eyebrow">Who wants a duel</p>
        <PageTitle title="The board" />
      </header>
      <Board />
    </div>
  )
}
