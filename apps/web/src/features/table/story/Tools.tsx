import type { InputOf, StoryEntry, Table } from '@wandplay/protocol'
import { useState } from 'react'
import { usePlayer } from '../../../data/identity.ts'
import { server } from '../../../data/server.ts'
import { useKeyed } from '../../../data/useKeyed.ts'
import { Button } from '../../../ui/Button.tsx'
import { Composer } from '../../chat/Composer.tsx'
import type { ChatState } from '../../chat/useChat.ts'
import { DiceTray } from './DiceTray.tsx'
import styles from './Feed.module.css'
import { Glyph } from './Glyph.tsx'
import { canCast, SpellForm } from './OwnActs.tsx'
import { showStory } from './showStory.ts'
import { WritingForm } from './WritingForm.tsx'

/** As in "/roll d20+3" or "/r 2d6 for the lock". */
const ROLL = /^\/r(?:oll)?(?![a-ce-z])\s*(.*?)(?:(?:\s+for\s|\s*#)\s*(.*))?$/i

interface ToolsProps {
  table: Table
  chat: ChatState | null
  journal: boolean
  /** Beside an encounter, whose own moves are the way to cast. */
  aside: boolean
  onAdded(id: number): void
}

/** The foot of the feed: a word, a roll, a spell, or a page of the journal. */
export function Tools({ table, chat, journal, aside, onAdded }: ToolsProps) {
  const [open, setOpen] = useState<'dice' | 'spell' | 'writing'>()
  const keyed = useKeyed()
  const writes = table.role === 'referee'
  const viewerId = usePlayer()?.id
  const casters = table.characters.filter(
    (each) => (writes || (viewerId && each.player?.id === viewerId)) && canCast(table, each),
  )

  function close(added?: StoryEntry) {
    if (added) onAdded(added.id)
    setOpen(undefined)
  }

  const roll = (request: InputOf<'POST /api/tables/:id/roll'>['body']) =>
    keyed(request, (body) =>
      server.call('POST /api/tables/:id/roll', { params: { id: table.id }, body }),
    )
      .then(showStory)
      .then(({ id }) => onAdded(id))

  function obey(text: string) {
    const [command, dice = '', reason] = ROLL.exec(text) ?? []
    return command ? roll({ dice, reason: reason || undefined }) : undefined
  }

  if (journal && !writes) return null
  const talks = !journal
  const rolling = talks && open === 'dice'
  return (
    <footer className={styles.tools}>
      <div>
        {talks && (
          <Button aria-expanded={rolling} onClick={() => setOpen(rolling ? undefined : 'dice')}>
            <Glyph of="dice" /> Dice
          </Button>
        )}
        {talks && !aside && casters.length > 0 && (
          <Button aria-haspopup="dialog" onClick={() => setOpen('spell')}>
            <Glyph of="wand" /> Cast
          </Button>
        )}
        {writes && (
          <Button aria-haspopup="dialog" onClick={() => setOpen('writing')}>
            <Glyph of="quill" /> Write
          </Button>
        )}
        {talks && chat && (
          <Button look="quiet small" onClick={() => chat.setMuted(!chat.muted)}>
            {chat.muted ? 'Unmute' : 'Mute'}
          </Button>
        )}
      </div>
      {rolling && <DiceTray referee={writes} onRoll={roll} />}
      {talks && !rolling && chat && !chat.muted && (
        <Composer chat={chat} hint="Say something, or /roll d20" obey={obey} />
      )}
      {open === 'spell' && <SpellForm table={table} casters={casters} onClose={close} />}
      {open === 'writing' && <WritingForm table={table} onClose={close} />}
    </footer>
  )
}
