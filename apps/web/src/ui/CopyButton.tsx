import clsx from 'clsx'
import copy from 'copy-to-clipboard'
import { useState } from 'react'
import { useAct } from '../data/useAct.ts'
import { Failure } from './Failure.tsx'

interface CopyButtonProps {
  text: string
  look?: string
  label?: string
  done?: string
}

export function CopyButton({ text, look, label = 'Copy', done = 'Copied' }: CopyButtonProps) {
  const [copied, setCopied] = useState<string>()
  const { act, failure } = useAct()
  async function copyText() {
    if (!(await copy(text)))
      throw new Error('Your browser refused. Select it, and copy it by hand.')
    setCopied(text)
  }
  return (
    <>
      <button type="button" className={clsx('button', look)} onClick={() => act(copyText)}>
        <span aria-live="polite">{copied === text ? done : label}</span>
      </button>
      <Failure message={failure} />
    </>
  )
}
