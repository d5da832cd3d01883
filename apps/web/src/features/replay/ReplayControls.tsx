import clsx from 'clsx'
import { type ReactNode, useEffect } from 'react'
import styles from './ReplayControls.module.css'
import type { ReplayState } from './useReplay.ts'

const ICONS = {
  start: 'M5 5h2v14H5ZM19 5V19L8 12Z',
  back: 'M15 4 7 12 15 20 17 18 11 12 17 6Z',
  play: 'M7 4V20L20 12Z',
  pause: 'M6 5h4v14H6ZM14 5h4v14H14Z',
  on: 'M9 4 17 12 9 20 7 18 13 12 7 6Z',
  end: 'M17 5h2v14H17ZM5 5V19L16 12Z',
}

function controlsOf({ shown, first, length, playing, goTo, toggle }: ReplayState) {
  const step = (label: string, key: string, icon: string, to: number) => ({
    label,
    key,
    icon,
    spent: to === shown || to < first || to > length,
    act: () => goTo(to),
  })
  const [label, icon] = playing ? ['Pause', ICONS.pause] : ['Play', ICONS.play]
  return [
    step('To the start', 'Home', ICONS.start, first),
    step('Previous round', 'ArrowLeft', ICONS.back, shown - 1),
    { label, key: ' ', icon, spent: false, act: toggle },
    step('Next round', 'ArrowRight', ICONS.on, shown + 1),
    step('To the end', 'End', ICONS.end, length),
  ]
}

/** Whether the focused element has its own use for the key. */
function isSpokenFor({ key, target }: KeyboardEvent) {
  const owners = key === ' ' ? 'button, summary' : 'input'
  return target instanceof Element && target.closest(`dialog, ${owners}`) !== null
}

/** The replay's scrubber, buttons and keys. A `track` takes the scrubber's place. */
export function ReplayControls({ replay, track }: { replay: ReplayState; track?: ReactNode }) {
  const controls = controlsOf(replay)
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const control = controls.find(({ key }) => key === event.key)
      if (!control || event.altKey || event.ctrlKey || event.metaKey || isSpokenFor(event)) return
      event.preventDefault()
      control.act()
    }
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  })

  return (
    <fieldset className={styles.controls} aria-label="Replay controls" data-repeats>
      {track ?? (
        <input
          type="range"
          aria-label="Round"
          aria-valuetext={replay.title}
          max={replay.length}
          value={replay.shown}
          onChange={({ target }) => replay.goTo(target.valueAsNumber)}
          style={{ backgroundSize: `${(replay.shown / replay.length) * 100}% 4px, 100% 4px` }}
        />
      )}
      <div className={styles.buttons}>
        {controls.map(({ label, key, icon, spent, act }) => (
          <button
            key={key}
            type="button"
            className={clsx('button', key === ' ' && 'primary')}
            aria-label={label}
            aria-keyshortcuts={key.trim() || 'Space'}
            aria-disabled={spent}
            title={label}
            onClick={act}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
          </button>
        ))}
      </div>
      <p className="keys">
        <kbd>←</kbd> <kbd>→</kbd> step, <kbd>Space</kbd> plays, <kbd>Home</kbd> and <kbd>End</kbd>{' '}
        jump
      </p>
    </fieldset>
  )
}
