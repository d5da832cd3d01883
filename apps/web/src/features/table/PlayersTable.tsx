import type { Character, Table } from '@wandplay/protocol'
import clsx from 'clsx'
import { useState } from 'react'
import { ensurePlayer, usePlayer } from '../../data/identity.ts'
import { useAct } from '../../data/useAct.ts'
import { type Chapter, linkKey, perform } from '../../data/useTable.ts'
import { Button } from '../../ui/Button.tsx'

import { Confirm } from '../../ui/Confirm.tsx'
import { Dialog, DialogButtons } from '../../ui/Dialog.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { NameField } from '../../ui/NameField.tsx'
import { Facts } from './form/Facts.tsx'
import { asSchema } from './form/schema.ts'
import { Dress } from './guise/Dress.tsx'
import { CharacterCard } from './overview/CharacterCard.tsx'
import { tellCustoms } from './overview/customs.ts'
import { Layout } from './overview/Layout.tsx'
import styles from './overview/Table.module.css'
import { OwnActs } from './story/OwnActs.tsx'

function OwnSheets({ character, handbook }: { character: Character; handbook: Chapter[] }) {
  const [open, setOpen] = useState(false)
  const close = () => setOpen(false)
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Read the sheet
      </Button>
      {open && (
        <Dialog title={character.name} onClose={close}>
          {handbook.map(
            ({ id, title, sheet }) =>
              character.sheets[id] && (
                // It takes the focus, or a long sheet would open at its foot.
                <section key={id} tabIndex={-1} className={styles.read}>
                  <h3>{title}</h3>
                  <Facts schema={asSchema(sheet)} value={character.sheets[id].sheet} />
                </section>
              ),
          )}
          <DialogButtons>
            <Button look="" onClick={close}>
              Close
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </>
  )
}

/** The table as a player sees it, or a visitor who may become one. */
export function PlayersTable({ table, handbook }: { table: Table; handbook: Chapter[] }) {
  const player = usePlayer()
  const [name, setName] = useState('')
  const { act, busy, failure } = useAct()
  const customs = tellCustoms(table)
  const isOwn = (character: Character) => Boolean(player) && character.player?.id === player?.id
  const anyFree = table.characters.some((character) => !character.player)

  const sitDown = (character?: Character) =>
    act(async () => {
      await ensurePlayer(name.trim() || undefined)
      await (character
        ? perform(table, 'take', { character: character.id, key: linkKey() })
        : perform(table, 'join', { key: linkKey() }))
    })

  const side = (
    <section className="panel" aria-label="Customs">
      <h2>Customs of this table</h2>
      <p className={clsx(table.realDice && styles.unusual)}>{customs.dice}</p>
      <p className={clsx(table.peeks && styles.unusual)}>{customs.moves}</p>
      <p className="soft">
        You are brought into each encounter as it begins, and told of every ruling in it. Nothing
        here is rated.
      </p>
      {table.role === 'player' && (
        <Confirm
          verb="Leave"
          question="Leave this table?"
          onConfirm={() => perform(table, 'leave', {})}
        >
          Your characters stay, free for others to take.
        </Confirm>
      )}
    </section>
  )

  return (
    <Layout table={table} side={side}>
      {table.role === 'visitor' ? (
        <section className={clsx('parchment', styles.stack)} aria-label="Join the table">
          <h2>Pull up a chair</h2>
          <p>
            {anyFree
              ? 'Choose a character below. You need no account.'
              : table.characters.length === 0
                ? 'The game master has made no characters yet. Join now, and take one when they appear.'
                : 'No character is free. Join, and the game master can hand you one, or give yours back.'}
          </p>
          <div className={styles.inline}>
            {player?.kind !== 'account' && (
              <NameField
                label="Your name (optional)"
                placeholder={player?.name}
                value={name}
                onChange={({ target }) => setName(target.value)}
              />
            )}
            <Button look={anyFree ? '' : 'primary'} off={busy} onClick={() => sitDown()}>
              Join without a character
            </Button>
          </div>
        </section>
      ) : (
        !table.characters.some(isOwn) && (
          <p className="notice" role="status">
            You are at the table. Take a free character, or ask the game master for one.
          </p>
        )
      )}
      <Failure message={failure} />
      <section aria-label="The party">
        <h2>The party</h2>
        {table.characters.length === 0 && <p className="soft">There are no characters yet.</p>}
        <div className={styles.cards}>
          {table.characters.map((character) => (
            <CharacterCard key={character.id} character={character} own={isOwn(character)}>
              {!character.player && (
                <Button look="primary small" off={busy} onClick={() => sitDown(character)}>
                  Play {character.name}
                </Button>
              )}
              {isOwn(character) && (
                <>
                  <OwnSheets character={character} handbook={handbook} />
                  <OwnActs table={table} character={character} handbook={handbook} />
                  <Dress table={table} character={character} />
                  <Button
                    look="quiet small"
                    off={busy}
                    onClick={() =>
                      act(() => perform(table, 'release', { character: character.id }))
                    }
                  >
                    Give up {character.name}
                  </Button>
                </>
              )}
            </CharacterCard>
          ))}
        </div>
      </section>
    </Layout>
  )
}
