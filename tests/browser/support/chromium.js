/** Options for the Chromium that `./dev` found, kept from reaching for the network. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
