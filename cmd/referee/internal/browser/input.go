package browser

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// A Point is a place in the window: x and y, in CSS pixels.
type Point [2]float64

// reach is JavaScript for the first of some elements that can be pressed, with its
// x and y, once the page has answered all that it was asked.
const reach = `(elements => {
	if (document.querySelector("[aria-busy=true]")) return null;
	for (const element of elements) {
		if (element.disabled || !element.checkVisibility({visibilityProperty: true})) continue;
		element.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
		for (const box of element.getClientRects()) {
			const x = box.x + box.width / 2, y = box.y + box.height / 2;
			if (element.contains(document.elementFromPoint(x, y))) return [element, x, y];
		}
		element.scrollIntoView({block: "center", behavior: "instant"});
	}
	return null;
})`

// Press taps or clicks the button, link or label that has some text as one of its lines.
func (p *Page) Press(label string) {
	p.tb.Helper()
	p.Hit("something to press called "+label, reach+`([...document.querySelectorAll("button, a, summary, label")].filter(
		e => e.ariaLabel === args[0] || e.innerText.split("\n").some(line => line.trim() === args[0])))`, label)
}

// PressOn taps or clicks the first element that a CSS selector finds.
func (p *Page) PressOn(selector string) {
	p.tb.Helper()
	p.Hit(selector, reach+`(document.querySelectorAll(args[0]))`, selector)
}

// Locate returns the middle of the first element that a CSS selector finds.
func (p *Page) Locate(selector string) Point {
	p.tb.Helper()
	return Poll[Point](p, selector, reach+`(document.querySelectorAll(args[0]))?.slice(1)`, selector)
}

// TapAt touches a point, or on a screen with a mouse, clicks it.
func (p *Page) TapAt(at Point) {
	p.tb.Helper()
	if p.screen.Touch {
		p.Do("tap", touch(input.DispatchTouchEventTypeTouchStart, at), touch(input.DispatchTouchEventTypeTouchEnd))
	} else {
		p.Do("click", chromedp.MouseClickXY(at[0], at[1]))
	}
}

// Drag moves a finger, or the mouse with its button down, along a straight line.
func (p *Page) Drag(from, to Point) {
	p.tb.Helper()
	const steps = 6
	mouse := func(kind input.DispatchMouseEventType, at Point) chromedp.Action[chromedp.Void] {
		return chromedp.MouseEvent(kind, at[0], at[1], chromedp.ButtonLeft, chromedp.ClickCount(1))
	}
	event := func(finger input.DispatchTouchEventType, pointer input.DispatchMouseEventType, at Point) {
		switch {
		case !p.screen.Touch:
			p.Do("drag", mouse(pointer, at))
		case finger == input.DispatchTouchEventTypeTouchEnd:
			p.Do("drag", touch(finger))
		default:
			p.Do("drag", touch(finger, at))
		}
	}
	event(input.DispatchTouchEventTypeTouchStart, input.DispatchMouseEventTypeMousePressed, from)
	for i := 1.0; i <= steps; i++ {
		at := Point{from[0] + (to[0]-from[0])*i/steps, from[1] + (to[1]-from[1])*i/steps}
		event(input.DispatchTouchEventTypeTouchMove, input.DispatchMouseEventTypeMouseMoved, at)
	}
	event(input.DispatchTouchEventTypeTouchEnd, input.DispatchMouseEventTypeMouseReleased, to)
}

func touch(kind input.DispatchTouchEventType, fingers ...Point) chromedp.Action[chromedp.Void] {
	points := []*input.TouchPoint{}
	for _, at := range fingers {
		points = append(points, &input.TouchPoint{X: at[0], Y: at[1]})
	}
	return call(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

// Fill types into the field that a CSS selector finds, in place of what it holds.
func (p *Page) Fill(selector, text string) {
	p.tb.Helper()
	p.PressOn(selector)
	p.Await("the field "+selector, `document.activeElement.matches(args[0]) && (document.activeElement.select(), true)`, selector)
	p.Do("type "+text, call(input.InsertText, input.InsertTextParams{Text: text}))
}

// Keys presses keys, wherever the focus is.
func (p *Page) Keys(keys string) {
	p.tb.Helper()
	p.Do("press keys", chromedp.KeyEvent(keys))
}

// Choose picks an option of a select. Its menu is the system's, and out of a finger's reach.
func (p *Page) Choose(selector, label string) {
	p.tb.Helper()
	p.Await("the option "+label, `[...document.querySelector(args[0])?.options ?? []].some(option => option.text === args[1] &&
		(option.selected = true) && option.closest("select").dispatchEvent(new Event("change", {bubbles: true})))`, selector, label)
}
