import type { Input, Source, WandplayError } from '@wandplay/client'
import type { AnswerOf, CallName, InputOf } from '@wandplay/protocol'
import { useEffect } from 'react'
import useSWR, { mutate, type SWRConfiguration } from 'swr'
import throttle from 'throttleit'
import { server } from './server.ts'

const PACE_MS = 300
const RETRY_MS = 2000

type Reading = Extract<CallName, `GET ${string}`>

/** A function is given the answer, and counts for nothing until there is one. */
type ByAnswer<Data, Value> = Value | ((data: Data) => Value)

interface CallOptions<Name extends Reading, Data>
  extends Pick<
    SWRConfiguration,
    | 'keepPreviousData'
    | 'revalidateOnFocus'
    | 'revalidateOnMount'
    | 'revalidateIfStale'
    | 'dedupingInterval'
  > {
  /** It is read again when one of these tells of a change, and after a reconnect. */
  live?: ByAnswer<Data, Source[]>
  /** The least time between two such reads, in milliseconds. */
  pace?: ByAnswer<Data, number>
  /** What else the answer depends on. No answer is shared between two versions. */
  version?: unknown
  /** Adds to the answer before it is kept. Whoever reads the same call must add the same. */
  extend?(answer: Promise<AnswerOf<Name>>): Promise<Data>
}

const keyOf = (name: Reading, input: object, version?: unknown) => [name, input, version]
const isOf = (name: Reading) => (key: unknown) => Array.isArray(key) && key[0] === name

/** One for each key, however many of its reads have failed. */
const retries = new Map<string, ReturnType<typeof setTimeout>>()

/** Reads one of the API's calls, or nothing while `input` is null. Failures that may pass are retried. */
export function useCall<Name extends Reading, Data extends AnswerOf<Name> = AnswerOf<Name>>(
  name: Name,
  input: InputOf<Name> | null,
  { live, pace, version, extend, ...options }: CallOptions<Name, Data> = {},
) {
  function read() {
    const answer = server.call(name, ...([input] as Input<Name>))
    return extend ? extend(answer) : (answer as Promise<Data>)
  }
  const reading = useSWR<Data, WandplayError>(input && keyOf(name, input, version), read, {
    // Someone who comes straight back from changing a thing expects to find it changed.
    dedupingInterval: 0,
    // With this on, SWR gives up on a page that is hidden or said to be offline, as an overlay may be.
    revalidateOnReconnect: false,
    shouldRetryOnError: (error) => error.retryable,
    onErrorRetry(_error, key, _config, retry) {
      clearTimeout(retries.get(key))
      retries.set(key, setTimeout(retry, Math.max(RETRY_MS, wait)))
    },
    ...options,
  })
  const { data, mutate: readAgain } = reading
  const wait: number = (typeof pace === 'function' ? data && pace(data) : pace) || PACE_MS
  // As text, so that an equal list is no reason to subscribe anew.
  const sources = JSON.stringify(
    (input && (typeof live === 'function' ? data && live(data) : live)) || [],
  )
  useEffect(() => {
    if (sources === '[]') return
    return server.subscribe(
      JSON.parse(sources),
      throttle(() => void readAgain(), wait),
    )
  }, [sources, wait, readAgain])
  return reading
}

/** Reads a call again wherever it is on show, whatever its input. */
export const refresh = (name: Reading) => mutate(isOf(name))

/** Shows an answer that is already in hand, and then reads the call again unless told not to. */
export const show = <Name extends Reading>(
  name: Name,
  input: InputOf<Name>,
  answer: AnswerOf<Name> | Promise<AnswerOf<Name>>,
  options?: { revalidate: false },
) => mutate(keyOf(name, input), answer, options)

/** Drops every answer but one call's, and reads again what is on show. */
export const forgetAllBut = (name: Reading) => mutate((key) => !isOf(name)(key), undefined)
