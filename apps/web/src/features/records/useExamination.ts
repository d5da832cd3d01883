import { useEffect, useState } from 'react'
import type { Doubted, Sound } from './examine.ts'

type Examination = Sound | Doubted | { finding: 'failed' }

/** What is found in a file, or undefined while it is being read. Another file stops the work. */
export function useExamination(file: File | undefined) {
  const [done, setDone] = useState<{ file: File; found: Examination }>()
  useEffect(() => {
    if (!file) return
    const examiner = new Worker(new URL('./examiner.ts', import.meta.url), { type: 'module' })
    function finish(found: Examination) {
      if (file) setDone({ file, found })
      examiner.terminate()
    }
    examiner.onmessage = ({ data }) => finish(data)
    examiner.onerror = () => finish({ finding: 'failed' })
    examiner.postMessage(file)
    return () => examiner.terminate()
  }, [file])
  return done && done.file === file ? done.found : undefined
}
