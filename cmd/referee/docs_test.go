package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeInPage   = regexp.MustCompile("(?s:```.*?```)|`[^`\n]*`")
	linkInPage   = regexp.MustCompile(`(?:\]\(|src=")([^\s:)"]+)[)"]`) // with no colon, so not to the web
	headingLine  = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchors = regexp.MustCompile(`[^\pL\pN _-]`)
)

// A package has the docs without the source, so a link must not lead there.
func TestLinksInTheDocsWorkInAPackage(t *testing.T) {
	root := os.DirFS("../..")
	pages, _ := fs.Glob(root, "docs/*.md")
	deeper, _ := fs.Glob(root, "docs/*/*.md")
	for _, page := range slices.Concat([]string{"README.md"}, pages, deeper) {
		text, err := fs.ReadFile(root, page)
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range linkInPage.FindAllStringSubmatch(codeInPage.ReplaceAllString(string(text), ""), -1) {
			name, anchor, _ := strings.Cut(link[1], "#")
			target := page
			if name != "" {
				target = path.Join(path.Dir(page), name)
			}
			switch linked, err := fs.ReadFile(root, target); {
			case err != nil:
				t.Errorf("%s: %v", page, err)
			case !strings.HasPrefix(target, "docs/") && target != "README.md" && target != "config.example.yaml":
				t.Errorf("%s links to %s, which is not in a package", page, target)
			case anchor != "" && !slices.Contains(anchorsIn(string(linked)), anchor):
				t.Errorf("%s links to %s, which has no heading for #%s", page, target, anchor)
			}
		}
	}
}

func anchorsIn(page string) (anchors []string) {
	for _, heading := range headingLine.FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchors.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}
