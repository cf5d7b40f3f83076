package browser_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"referee/cmd/referee/internal/browser"
)

// At the first touch, another button takes the place of the one that is wanted.
const shifty = `<!doctype html><meta name="viewport" content="width=device-width">
<style>button { display: block; width: 200px; height: 100px }</style>
<button style="display: none">Other</button><button>Wanted</button>
<script>
	const pressed = [];
	addEventListener("pointerdown", () => document.querySelector("button").style.display = "", {once: true});
	document.addEventListener("click", click => pressed.push(click.target.innerText));
</script>`

func TestAPressFindsAButtonThatHasMoved(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, shifty) }))
	defer server.Close()
	chromium := browser.Start(t)
	for _, screen := range []browser.Screen{browser.Phone, browser.Laptop} {
		page := chromium.Open(screen, server.URL)
		page.Press("Wanted")
		if pressed := browser.Eval[string](page, "pressed.join()"); pressed != "Wanted" {
			t.Errorf("on a %s, pressed %q", screen.Name, pressed)
		}
	}
}
