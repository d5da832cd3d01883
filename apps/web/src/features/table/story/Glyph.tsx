import styles from './Feed.module.css'

const PATHS = {
  dice: 'M10 1.5 17.5 5.8V14.2L10 18.5 2.5 14.2V5.8ZM10 6 14.2 13H5.8ZM10 1.5V6M17.5 14.2 14.2 13M2.5 14.2 5.8 13',
  wand: 'M2.5 17.5 11 9M14 2.5V9.5M10.5 6H17.5M12 4 16 8M16 4 12 8',
  quill: 'M3 18C5 11 9 3 17.5 2 17 9 13 13.5 6.5 13.5M6.5 12.5 12.5 6.5',
  eye: 'M1.5 10Q10 1.5 18.5 10 10 18.5 1.5 10ZM10 8A2 2 0 1 0 10 12 2 2 0 1 0 10 8',
}

/** A small line drawing, in the colour and size of the text around it. */
export const Glyph = ({ of }: { of: keyof typeof PATHS }) => (
  <svg className={styles.glyph} viewBox="0 0 20 20" aria-hidden="true">
    <path d={PATHS[of]} />
  </svg>
)
