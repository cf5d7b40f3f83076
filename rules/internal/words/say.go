package words

import (
	"fmt"
	"strconv"
	"strings"
)

type integer interface{ ~int | ~int64 }

// Number writes n for reading, with commas from five digits up.
func Number[N integer](n N) string {
	digits, negative := strings.CutPrefix(strconv.FormatInt(int64(n), 10), "-")
	if len(digits) > 4 {
		for i := len(digits) - 3; i > 0; i -= 3 {
			digits = digits[:i] + "," + digits[i:]
		}
	}
	if negative {
		return "−" + digits
	}
	return digits
}

// Numbers applies [Number] to each of a list.
func Numbers[N integer](list []N) []string {
	texts := make([]string, len(list))
	for i, n := range list {
		texts[i] = Number(n)
	}
	return texts
}

// Span writes a range: "1 to 3", "1 or 2", or just "1".
func Span[N integer](low, high N) string {
	switch high {
	case low:
		return Number(low)
	case low + 1:
		return Number(low) + " or " + Number(high)
	}
	return Number(low) + " to " + Number(high)
}

// Count writes a number of things: "1 coin", "3 children".
func Count[N integer](n N, noun string) string {
	return Number(n) + " " + Plural(n, noun)
}

// Plural returns the form of a noun that goes with n.
func Plural[N integer](n N, noun string) string {
	switch {
	case n == 1:
		return noun
	case noun == "child":
		return "children"
	case strings.HasSuffix(noun, "x"), strings.HasSuffix(noun, "ch"), strings.HasSuffix(noun, "s"):
		return noun + "es"
	case strings.HasSuffix(noun, "y") && !strings.HasSuffix(noun, "ay"):
		return strings.TrimSuffix(noun, "y") + "ies"
	}
	return noun + "s"
}

// Code puts each item in backticks.
func Code[S ~string](items []S) []string {
	coded := make([]string, len(items))
	for i, item := range items {
		coded[i] = fmt.Sprintf("`%s`", item)
	}
	return coded
}

// And writes "a, b and c".
func And(items []string) string { return list(items, " and ") }

// Or writes "a, b or c".
func Or(items []string) string { return list(items, " or ") }

func list(items []string, last string) string {
	n := len(items) - 1
	if n < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:n], ", ") + last + items[n]
}
