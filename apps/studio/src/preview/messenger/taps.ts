/** What the visitor can do with a message. */
export interface Taps {
  disabled: boolean;
  /** `data` is what the platform would send back for the button. */
  press: (data: string) => void;
  open: (url: string) => void;
}
