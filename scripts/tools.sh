# shellcheck shell=bash
# Finds or installs the tools that ./dev needs. They go in the user's cache folder, so that a new
# clone does not fetch them again. Written for bash 3.2, which is what macOS has.

RUST=1.96.0
TRUNK=0.21.14
BINARYEN=version_123
TOOLS=${GRIDLOCK_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/gridlock}

# Any value asks for no colour, but Trunk stops at one that is not `true` or `false`.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'dev: %s\n' "$*" >&2; exit 2; }
has() { command -v "$1" >/dev/null; }

# from_conda FOLDER PACKAGE...: installs them once, and puts them first on PATH.
from_conda() {
  local folder=$TOOLS/$1
  shift
  if [ ! -f "$folder/.complete" ]; then
    say "Installing $* from conda-forge into $folder"
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels -c conda-forge "$@" >&2
    touch "$folder/.complete"
  fi
  PATH=$folder/bin:$PATH
}

# from_cargo PROGRAM CRATE VERSION FLAG...: builds that version, unless it is there already.
from_cargo() {
  local program=$1 crate=$2 version=$3 folder=$TOOLS/$1-$3
  shift 3
  PATH=$folder/bin:$PATH
  if [ "$("$program" --version 2>/dev/null)" != "$program $version" ]; then
    say "Building $crate $version into $folder (once; it takes a few minutes)"
    cargo install "$crate" --version "$version" --bin "$program" --root "$folder" --force --debug "$@"
    hash -r
  fi
}

# from_system "APT PACKAGES" "DNF OR PACMAN PACKAGES" "HOMEBREW ARGUMENTS"
# shellcheck disable=SC2086 # Each argument is a list of words.
from_system() {
  local sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  if has apt-get; then
    say "Installing $1 with apt-get"
    $sudo apt-get update -qq >&2
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $1 >&2
  elif has brew && [ -n "$3" ]; then
    say "Installing $3 with Homebrew"
    brew install $3 >&2
  elif has dnf && [ -n "$2" ]; then
    say "Installing $2 with dnf"
    $sudo dnf install -y $2 >&2
  elif has pacman && [ -n "$2" ]; then
    say "Installing $2 with pacman"
    $sudo pacman -S --needed --noconfirm $2 >&2
  else
    fail "please install what Debian calls $1, and run this again"
  fi
}

need_rustup() {
  PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  has cc || from_system build-essential gcc ""
  if ! has rustup; then
    say "Installing Rust with rustup"
    curl --proto =https --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
  fi
  if [ ! -f "$TOOLS/rustup-$RUST" ] || ! rustup run "$RUST" rustc --version >/dev/null 2>&1; then
    say "Installing Rust $RUST with the wasm target; your default toolchain stays as it is"
    rustup toolchain install "$RUST" --no-self-update --profile minimal \
      --target wasm32-unknown-unknown --component clippy,rustfmt
    mkdir -p "$TOOLS" && touch "$TOOLS/rustup-$RUST"
  fi
  PATH=$(dirname "$(rustup which --toolchain "$RUST" cargo)"):$PATH
}

# Its makers' own build, which spares a long compile that the newest C compilers are reported to fail.
trunk_from_release() {
  local folder=$TOOLS/trunk-$TRUNK/bin archive
  if [ ! -x "$folder/trunk" ]; then
    archive=trunk-$(rustc -vV | sed -n 's/^host: //p').tar.gz
    say "Downloading Trunk $TRUNK into $folder"
    mkdir -p "$folder"
    curl --proto =https -sSfL "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK/$archive" |
      tar -xzf - -C "$folder" trunk || return
  fi
  PATH=$folder:$PATH
  [ "$(trunk --version 2>/dev/null)" = "trunk $TRUNK" ]
}

# The systems' own packages are often too old for what wasm-bindgen writes.
wasm_opt_from_release() {
  local folder=$TOOLS/binaryen-$BINARYEN system=linux
  [ "$(uname -s)" != Darwin ] || system=macos
  if [ ! -x "$folder/bin/wasm-opt" ]; then
    say "Downloading wasm-opt into $folder"
    curl --proto =https -sSfL "https://github.com/WebAssembly/binaryen/releases/download/$BINARYEN/binaryen-$BINARYEN-$(uname -m)-$system.tar.gz" |
      tar -xzf - -C "$TOOLS"
  fi
  PATH=$folder/bin:$PATH
}

need_wasm_tools() {
  if has micromamba; then
    from_conda "rust-$RUST-trunk-$TRUNK" \
      "rust=$RUST" "rust-std-wasm32-unknown-unknown=$RUST" "trunk=$TRUNK" binaryen
  else
    need_rustup
    trunk_from_release || from_cargo trunk trunk "$TRUNK" --locked
    wasm_opt_from_release
  fi
  # The command must match the crate exactly.
  from_cargo wasm-bindgen wasm-bindgen-cli \
    "$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)"
}

need_shellcheck() {
  has shellcheck && return
  if has micromamba; then from_conda shellcheck shellcheck; else from_system shellcheck shellcheck shellcheck; fi
}

need_zip() {
  has zip || from_system zip zip zip
}

has_node() {
  has npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
}

need_browser_tools() {
  if ! has_node; then
    if has micromamba; then from_conda node "nodejs=22"; else from_system "nodejs npm" "nodejs npm" node; fi
    has_node || fail "the browser tests need Node.js 20 or later"
  fi
  if ! cmp -s package-lock.json node_modules/.installed; then
    say "Installing the JavaScript test tools"
    npm ci --no-audit --no-fund >&2
    cp package-lock.json node_modules/.installed
  fi
  find_chromium >/dev/null || from_system chromium chromium "--cask google-chrome"
  CHROMIUM=$(find_chromium) || fail "Chromium was not found: set CHROMIUM to its path"
  export CHROMIUM
}

# Tests are much quicker in it, and benchmarks steadier, but both can do without. Debian has it, and Ubuntu does not.
want_chromium_shell() {
  if ! has chromium-headless-shell && apt-cache show chromium-headless-shell >/dev/null 2>&1; then
    from_system chromium-headless-shell "" "" || say "Going on without it"
  fi
  CHROMIUM_SHELL=$(command -v chromium-headless-shell) || true
  export CHROMIUM_SHELL
}

need_firefox() {
  has firefox || has firefox-esr || [ -d /Applications/Firefox.app ] ||
    from_system firefox-esr firefox "--cask firefox"
  if ! has geckodriver; then
    if has micromamba; then from_conda geckodriver geckodriver; else from_cargo geckodriver geckodriver 0.36.0; fi
  fi
}

need_webkit() {
  # On macOS the WebKit test drives Safari, once `safaridriver --enable` has been run.
  has safaridriver || { has WebKitWebDriver && has Xvfb; } || from_system "webkit2gtk-driver xvfb" "" ""
}
