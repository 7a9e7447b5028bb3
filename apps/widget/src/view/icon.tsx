/** @jsxImportSource preact */
const PATHS = {
  chat: 'M7 4h10a4 4 0 0 1 4 4v6a4 4 0 0 1-4 4h-5l-5 3.5V18a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM8.5 11.5q3.5 3.5 7 0',
  down: 'M6 9l6 6 6-6',
  cross: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  send: 'M12 19V5M6 11l6-6 6 6',
  restart: 'M11 4H7a3 3 0 0 0-3 3v10a3 3 0 0 0 3 3h10a3 3 0 0 0 3-3v-4M10 14l.5-3L18 3.5 20.5 6 13 13.5z',
  logIn: 'M14 4h3a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3h-3M4 12h10M10 8l4 4-4 4',
  logOut: 'M10 4H7a3 3 0 0 0-3 3v10a3 3 0 0 0 3 3h3M10 12h10M16 8l4 4-4 4',
  lock: 'M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11',
  shield: 'M12 3l7 3v6c0 4-3 7.5-7 9-4-1.5-7-5-7-9V6zM9 12l2 2 4-4',
  alert: 'M12 6v7M12 18h0',
  clock: 'M12 4a8 8 0 1 0 8 8',
  record: 'M6 3h8l4 4v14H6zM10 12h4M10 16h4',
  http: 'M13 3L5 14h6l-1 7 9-11h-6z',
  thumb: 'M8 11l4-8a2.5 2.5 0 0 1 2.5 3L14 9h4.5a2 2 0 0 1 2 2.4l-1.3 7a2 2 0 0 1-2 1.6H4v-9h4v9',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20a7 5 0 0 1 14 0',
  page: 'M4 5h16v14H4zM4 9h16',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg viewBox="0 0 24 24" aria-hidden="true" class={`icon ${name}`}>
    <path d={PATHS[name]} />
  </svg>
);
