/** Options for the Chromium that `./dev` found, kept from reaching for the network. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

/** The same without the browser's own window, which takes two seconds of a core to open for each test. */
export const shellOptions = { ...launchOptions, executablePath: process.env.CHROMIUM_SHELL || process.env.CHROMIUM };

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
