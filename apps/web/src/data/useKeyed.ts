import { useRef } from 'react'

/**
 * Gives a way to send something with a `key`. What is sent again after a failure keeps its key, so
 * the server stores it once even if only the answer was lost.
 */
export function useKeyed() {
  const unanswered = useRef<{ sent: string; key: string }>(null)
  return async <Body extends object, Answer>(
    body: Body,
    send: (keyed: Body & { key: string }) => Promise<Answer>,
  ) => {
    const sent = JSON.stringify(body)
    const again = unanswered.current?.sent === sent && unanswered.current.key
    const key = again || Math.random().toString(36).slice(2)
    unanswered.current = null
    try {
      return await send({ ...body, key })
    } catch (error) {
      unanswered.current = { sent, key }
      throw error
    }
  }
}
