let audio: AudioContext | undefined

/** A browser lets a page make sound only once it has been touched. */
export function wakeAudio() {
  audio ??= new AudioContext()
  return audio.resume()
}

export const isAudible = () => audio?.state === 'running'

/** Two soft bell notes, a fifth apart. */
export function chime() {
  if (!audio) return
  for (const [note, frequency] of [659, 988].entries()) {
    const start = audio.currentTime + note * 0.11
    const bell = new OscillatorNode(audio, { frequency })
    const volume = new GainNode(audio, { gain: 0 })
    volume.gain.setTargetAtTime(0.16, start, 0.004).setTargetAtTime(0, start + 0.03, 0.14)
    bell.connect(volume).connect(audio.destination)
    bell.start(start)
    bell.stop(start + 1)
  }
}
