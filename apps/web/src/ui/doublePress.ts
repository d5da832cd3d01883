/** Longer than a double tap, and shorter than it takes to see what a press did and answer it. */
export const REST_MS = 400
/** As far as a finger strays between two taps. `doublePress.css` covers the same square. */
const REACH_PX = 24

/** Marks controls that are meant to be pressed again and again. */
const REPEATS = '[data-repeats]'
export const TYPING =
  'textarea, select, [contenteditable], input:not([type="checkbox"], [type="radio"])'

const within = ({ target }: Event, selector: string) =>
  target instanceof Element && target.closest(selector) !== null

function swallow(event: Event) {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/**
 * Makes a double press one press, on every page. The server can answer between its two halves, and
 * the second would land on the next round or the next step. Any other spot or key works at once.
 */
export function ignoreDoublePresses() {
  const root = document.documentElement
  let last: MouseEvent | KeyboardEvent | undefined
  let resting: ReturnType<typeof setTimeout> | undefined
  const isSoon = ({ timeStamp }: Event) => last && timeStamp - last.timeStamp < REST_MS

  // By place and not by element, since another button may have come under the finger.
  const echoesTap = (event: MouseEvent) =>
    isSoon(event) &&
    last instanceof MouseEvent &&
    Math.abs(event.x - last.x) < REACH_PX &&
    Math.abs(event.y - last.y) < REACH_PX

  function onClick(event: MouseEvent) {
    // A key's click has no count, and no place.
    if (event.detail === 0) return
    if (echoesTap(event)) return swallow(event)
    if (!within(event, 'button, a') || within(event, `${REPEATS}, [aria-disabled="true"]`)) return
    last = event
    root.style.setProperty('--pressed', `${event.x}px ${event.y}px`)
    root.toggleAttribute('data-resting', true)
    clearTimeout(resting)
    resting = setTimeout(() => root.removeAttribute('data-resting'), REST_MS)
  }

  function onKey(event: KeyboardEvent) {
    const { key, repeat } = event
    const presses = key === ' ' ? within(event, 'button') : /^(\d|Enter)$/.test(key)
    const echoes = repeat || (isSoon(event) && last instanceof KeyboardEvent && last.key === key)
    if (presses && echoes && !within(event, `${REPEATS}, ${TYPING}`)) swallow(event)
    else last = event
  }

  addEventListener('click', onClick, true)
  addEventListener('keydown', onKey, true)
  // Or the second tap would take the focus from wherever the first one put it.
  addEventListener('mousedown', (event) => echoesTap(event) && swallow(event), true)
}
