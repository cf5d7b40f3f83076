package site

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"time"

	"referee/rules/say"
)

// The system's own table of types can be wrong about scripts, and then modules do not load.
var assetTypes = map[string]string{".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}

// Assets serves a package's folder "static" under /assets/NAME/static/. Where
// the name is the package's, scripts import each other by the paths that they
// have on disk. It panics if the files cannot be read.
func (s *Site) Assets(name string, from fs.FS) {
	err := fs.WalkDir(from, "static", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(from, file)
		if path.Ext(file) == ".js" {
			s.scripts.collect(data)
		}
		tag := fmt.Sprintf(`"%.8x"`, sha256.Sum256(data))
		s.mux.HandleFunc("GET "+path.Join("/assets", name, file), func(w http.ResponseWriter, r *http.Request) {
			if contentType, ok := assetTypes[path.Ext(file)]; ok {
				w.Header().Set("Content-Type", contentType)
			}
			w.Header().Set("Cache-Control", "no-cache") // kept, but checked, so that an upgrade shows at once
			w.Header().Set("ETag", tag)
			http.ServeContent(w, r, file, time.Time{}, bytes.NewReader(data))
		})
		return err
	})
	if err != nil {
		panic(err)
	}
}

// scriptWords holds the messages that scripts pass to their function t.
type scriptWords []string

var scriptMessage = regexp.MustCompile(`\bt\(\s*("(?:[^"\\]|\\.)*")`)

func (w *scriptWords) collect(script []byte) {
	for _, call := range scriptMessage.FindAllSubmatch(script, -1) {
		if english, err := strconv.Unquote(string(call[1])); err == nil {
			*w = append(*w, english)
		}
	}
}

// in returns the messages that differ in a language, with their arguments left
// for the script to fill in.
func (w scriptWords) in(translate func(string, ...any) string) map[string]string {
	words := map[string]string{}
	for _, english := range w {
		names, _ := say.Arguments(english) // they were checked when they were extracted
		var args []any
		for _, name := range names {
			args = append(args, name, "{"+name+"}")
		}
		if translated := translate(english, args...); translated != english {
			words[english] = translated
		}
	}
	return words
}
