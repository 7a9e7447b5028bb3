import { findBrowser } from './find-browser';

export const FIREFOX_ADVICE =
  'Firefox is missing. Run `npm run setup` as root on Debian, install it yourself (`apt install firefox-esr`), ' +
  'or set WAKIL_FIREFOX to the path of a Firefox.';

export const findFirefox = (): string | undefined => findBrowser('WAKIL_FIREFOX', ['firefox-esr', 'firefox']);

const SWITCHED_OFF = [
  'app.normandy.enabled',
  'app.shield.optoutstudies.enabled',
  'app.update.auto',
  'browser.discovery.enabled',
  'browser.ml.enable',
  'browser.region.update.enabled',
  'browser.safebrowsing.provider.mozilla.enabled',
  'browser.topsites.contile.enabled',
  'browser.translations.enable',
  'browser.urlbar.quicksuggest.enabled',
  'datareporting.healthreport.uploadEnabled',
  'datareporting.policy.dataSubmissionEnabled',
  'datareporting.usage.uploadEnabled',
  'dom.push.connection.enabled',
  'extensions.blocklist.enabled',
  'extensions.systemAddon.update.enabled',
  'extensions.update.enabled',
  'media.gmp-manager.updateEnabled',
  'messaging-system.rsexperimentloader.enabled',
  'network.captive-portal-service.enabled',
  'network.connectivity-service.enabled',
  'network.prefetch-next',
  'toolkit.telemetry.enabled',
  'toolkit.telemetry.unified',
];

/** Preferences by which Firefox calls nobody, and no name resolves, so that nothing reaches past this machine. */
export const FIREFOX_LOOPBACK_ONLY = {
  ...Object.fromEntries(SWITCHED_OFF.map((name) => [name, false])),
  'browser.region.network.url': '',
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.server': 'data:,',
  // Addresses and `localhost` need no look-up.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
};

/** Without this, a released Firefox ignores `services.settings.server`. */
export const FIREFOX_ENVIRONMENT = { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' };
