package browser

// guard is JavaScript that takes an element and its x and y, and gives the point.
// The next click is stopped unless it is on that element, and window.shot notes which.
const guard = `((element, x, y) => {
	const shot = window.shot = {};
	const watch = click => {
		if (window.shot !== shot) return;
		shot.result = element.contains(click.target) ? "hit" : "miss";
		if (shot.result === "miss") click.preventDefault(), click.stopPropagation();
	};
	addEventListener("click", watch, {capture: true, once: true});
	return [x, y];
})`

// result is JavaScript for what became of the last shot. A new page shows that
// it hit. There is no click at all if an element is replaced while it is down.
const result = `!window.shot ? "hit" : shot.result ?? (performance.now() - (shot.asked ??= performance.now()) > 5000 && "miss")`

// Hit taps or clicks what a JavaScript expression finds: an element with its x
// and y, or null until there is one. If the page changes before the finger gets
// there, nothing else is pressed, and it aims again.
func (p *Page) Hit(what, find string, args ...any) {
	p.tb.Helper()
	const tries = 10
	for range tries {
		p.TapAt(Poll[Point](p, what, `(found => found && `+guard+`(...found))(`+find+`)`, args...))
		if Poll[string](p, "the tap on "+what, result) == "hit" {
			return
		}
	}
	p.tb.Fatalf("%d taps have missed %s", tries, what)
}
