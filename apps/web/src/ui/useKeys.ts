import { useEffect, useEffectEvent } from 'react'
import { TYPING } from './doublePress.ts'

const PRESSED = 'a, button, summary, input'

/** Runs the action for a bare key, unless the player is typing or a dialog is open. */
export function useKeys(actions: Record<string, (() => void) | undefined>) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    // Shift is let through, because some layouts need it to type a digit.
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return
    if (event.target instanceof Element && event.target.closest(TYPING)) return
    // Enter already means something on a button or a link.
    if (event.key === 'Enter' && event.target instanceof Element && event.target.closest(PRESSED))
      return
    const action = actions[event.key]
    if (!action || document.querySelector('dialog[open]')) return
    event.preventDefault()
    action()
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event)
    window.addEventListener('keydown', listener)
    return () => window.removeEventListener('keydown', listener)
  }, [])
}
