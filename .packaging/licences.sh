#!/bin/sh
# Prints the licences of all that is built into referee, for the GOOS and GOARCH
# in force. It fails if a module has none.
set -eu
cd "$(dirname "$0")/.."

heading() { printf '\n\n======== %s ========\n\n' "$1"; }

cat <<'END'
Referee includes the software and the fonts below. The source of each module is
at the address that is its name, at the version given.

Freetype-Go is used under the FreeType License. Portions of this software are
copyright The FreeType Project (www.freetype.org). All rights reserved.
END

heading "The Go standard library"
goroot=$(go env GOROOT)
cat "$goroot/LICENSE" 2>/dev/null || cat "$goroot/../LICENSE" # where Homebrew puts it

heading "Noto Sans CJK"
cat render/internal/fonts/OFL.txt

modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/referee)
echo "$modules" | sort -u | while read -r module version dir; do
	heading "$module $version"
	find "$dir" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec cat {} + | grep -a '' ||
		{ echo "$0: $module has no licence" >&2 && exit 1; }
	case $module in
	github.com/golang/freetype) cat "$dir/licenses/ftl.txt" ;;
	golang.org/x/image) heading "The Go fonts" && cat "$dir/font/gofont/ttfs/README" ;;
	esac
done
