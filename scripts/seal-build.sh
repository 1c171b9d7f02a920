#!/bin/sh
# Trunk's last step. It names each script by its content, so that an old page can never be handed a
# new file, and writes the build's name and file list into the service worker.
set -eu

# The build that has just finished compiled the catalogues. Asked again, Cargo only says where they are.
profile=dev
[ "$TRUNK_PROFILE" != release ] || profile=wasm
compiled=$(cargo build --quiet --target wasm32-unknown-unknown --profile "$profile" --message-format json |
  sed -n '/"build-script-executed","package_id":"path/s/.*"out_dir":"\([^"]*\)".*/\1/p')
cd "$TRUNK_STAGING_DIR"
cp -R "$compiled/locales" .

digest() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

edit() {
  sed "$2" "$1" >"$1.new" && mv "$1.new" "$1"
}

# name_by_content STEM EXTENSION
name_by_content() {
  named="$1-$(digest <"$1.$2" | cut -c 1-16).$2"
  mv "$1.$2" "$named"
  edit index.html "s/$1\\.$2/$named/g"
}

PAGES=$(cat "$compiled/static-page.json") awk '/^ *var PAGES = /{ $0 = "var PAGES = " ENVIRON["PAGES"] ";" } 1' index.html >index.html.new
mv index.html.new index.html

name_by_content gridlock_bg wasm
name_by_content gridlock js
name_by_content worker js

# A picture that a style shows may not refer to another file, so each street takes in its world's kit.
for street in places/*-*.svg; do
  kit=${street%-*}.svg
  { sed 1q "$street"; sed '1d;$d' "$kit"; sed 1d "$street"; } | sed "s/^ *//; s/${kit#places/}#/#/g" >"$street.new"
  mv "$street.new" "$street"
done
find places -type f ! -name '*-*' -exec rm {} +

# Most sites that show a link preview need its picture's full address.
if [ -n "${GRIDLOCK_URL:-}" ]; then edit index.html "s|preview\.jpg|${GRIDLOCK_URL%/}/preview.jpg|"; fi

# The link preview is for other sites to fetch, so players need not cache it.
files=$(find . -type f ! -name sw.js ! -name preview.jpg | sed 's|^\./||' | LC_ALL=C sort)
list=$(for file in $files; do printf '"%s":"%s",' "$file" "$(digest <"$file")"; done)
build=$({ echo "$list"; cat sw.js; } | digest | cut -c 1-16)

edit index.html "s/unsealed/$build/"
edit sw.js "s|^const BUILD = .*|const BUILD = \"$build\";|; s|^const FILES = .*|const FILES = {$list};|"
