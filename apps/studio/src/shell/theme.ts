import { createTheme, type CSSVariablesResolver } from '@mantine/core';
import { phrases } from '../language/language';

export const theme = createTheme({
  primaryColor: 'brand',
  primaryShade: 6,
  colors: {
    brand: [
      '#eef2ff',
      '#e0e7ff',
      '#c7d2fe',
      '#a5b4fc',
      '#a5b4fc',
      '#6366f1',
      '#4f46e5',
      '#4338ca',
      '#3730a3',
      '#312e81',
    ],
    red: [
      '#fef2f2',
      '#fee2e2',
      '#fecaca',
      '#fca5a5',
      '#f87171',
      '#ef4444',
      '#c81e1e',
      '#b91c1c',
      '#991b1b',
      '#7f1d1d',
    ],
    teal: [
      '#f0faf5',
      '#dcf3e7',
      '#bfe8d3',
      '#92d6b4',
      '#5fc093',
      '#36a877',
      '#1f8f61',
      '#17744f',
      '#145c40',
      '#114a34',
    ],
    dark: [
      '#eeeff3',
      '#c6cad4',
      '#a5aab8',
      '#7b8191',
      '#363944',
      '#2c2e37',
      '#23252c',
      '#1b1d22',
      '#141519',
      '#0e0f12',
    ],
  },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  fontFamily: 'Inter Variable, system-ui, sans-serif',
  headings: {
    fontWeight: '600',
    sizes: { h1: { fontSize: '1.375rem' }, h2: { fontSize: '1rem' }, h3: { fontSize: '0.875rem' } },
  },
  components: {
    Badge: {
      defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 500, fz: 'xs', lts: 0, flex: 'none' },
    },
    Text: { defaultProps: { size: 'sm' } },
    Button: { defaultProps: { fw: 500 } },
    Notification: {
      defaultProps: { withBorder: true, closeButtonProps: { 'aria-label': phrases.general.close } },
    },
    Paper: { defaultProps: { radius: 'md' } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ['label', 'input', 'error', 'description'] } },
    Modal: {
      defaultProps: {
        centered: true,
        padding: 'lg',
        closeButtonProps: { 'aria-label': phrases.general.close },
      },
    },
    // In place, so that a list stays inside its landmark or dialog.
    Combobox: {
      defaultProps: { withinPortal: false, floatingStrategy: 'fixed', keepMounted: false, shadow: 'md' },
    },
    Menu: {
      defaultProps: {
        withinPortal: false,
        floatingStrategy: 'fixed',
        shadow: 'md',
        withInitialFocusPlaceholder: false,
      },
    },
  },
});

/** Mantine's own greys and reds are too faint to read as small text. */
export const colours: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-text': '#16181f',
    '--mantine-color-dimmed': '#5d6372',
    '--mantine-color-placeholder': '#868c99',
    '--mantine-color-teal-light-color': '#0a6647',
    '--mantine-color-yellow-light-color': '#7a4a00',
    '--page': '#f7f8fa',
    '--line': '#e4e6eb',
    '--soft': '#f1f2f5',
    '--good': '#0f7440',
  },
  dark: {
    '--mantine-color-error': '#fca5a5',
    '--page': '#141519',
    '--line': '#2f323b',
    '--soft': '#272931',
    '--good': '#5fd69a',
  },
});
